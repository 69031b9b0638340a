#include "package/transcripts.h"

#include "model/transcript.h"

namespace judge {

Path transcript_file(const Problem& problem, const Test& test) {
  return problem.test_folder / (test.name + kTranscriptExtension);
}

void find_transcripts(Problem& problem) {
  if (problem.facts().interactor == nullptr) return;
  std::vector<Sample> samples;
  for (const Group* group : problem.all_groups()) {
    for (const Test& test : group->tests) {
      const Path file = transcript_file(problem, test);
      if (group->is_public && is_file(file))
        samples.push_back({.name = test.name, .transcript = file});
    }
  }
  if (!samples.empty()) problem.samples = std::move(samples);
}

}  // namespace judge
