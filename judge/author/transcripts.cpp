#include "author/transcripts.h"

#include <fmt/format.h>

#include "model/kept_answers.h"
#include "model/transcript.h"

namespace judge {
namespace {

// Empty if there is no such file. What only Windows has changed in it does not count.
std::string hash_of_file(const Path& file) {
  return is_file(file) ? transcript_hash(Blob::open(file)) : "";
}

}  // namespace

Transcripts::Transcripts(const Problem& problem, const RegenOptions& options, TestMaker& tools,
                         Staging staging)
    : problem_(problem), options_(options), tools_(tools), staging_(staging) {}

bool Transcripts::are_written_for(const Group& group) const {
  return group.is_public && problem_.facts().interactor != nullptr && !talks_to_stub(problem_);
}

void Transcripts::stage(const std::string& test, const Blob& input, const Blob& answer) {
  const std::string name = test + kTranscriptExtension;
  const std::string old_hash = hash_of_file(problem_.test_folder / name);
  const bool exists = !old_hash.empty();
  const bool is_ours = staging_.old_manifest.contains(name);
  wanted_.insert(name);
  if (is_ours) staging_.manifest[name] = staging_.old_manifest.at(name);
  if (exists && keeps_answer(problem_, test)) {
    ++staging_.changes.unchanged;
    return;
  }
  // A problem from before there were transcripts is still up to date.
  if (!exists && !is_ours && options_.dry_run)
    return warn(name, "this sample has no transcript yet; `judge regen` will write it");

  const TestMaker::Recording made = tools_.transcript(test, input, answer, old_hash);
  if (!made.text) {
    return warn(name, fmt::format("the reference's conversation is too long for a sample, so {}; "
                                  "use a smaller test, or write the transcript by hand",
                                  exists ? "this file is left as it is" : "none is written"));
  }
  const std::string hash = transcript_hash(*made.text);
  if (hash == old_hash) {
    ++staging_.changes.unchanged;
    if (!options_.dry_run) staging_.manifest[name] = hash;
  } else if (exists && !is_ours) {
    warn(name,
         "this transcript is kept, as regen did not write it, but the reference's conversation "
         "differs; delete it to get that one, or add the test to 'keep_answers'");
  } else if (exists && !made.is_repeatable) {
    warn(name,
         "this transcript is kept, as the conversation differs from run to run; give the reference "
         "and the interactor fixed seeds, or add the test to 'keep_answers'");
  } else {
    replace(name, old_hash, *made.text);
  }
}

void Transcripts::replace(const std::string& name, const std::string& old_hash,
                          const Blob& transcript) {
  (old_hash.empty() ? staging_.changes.created : staging_.changes.changed).push_back(name);
  staging_.transaction.write(name, transcript);
  staging_.manifest[name] = transcript_hash(transcript);
  if (old_hash.empty() || old_hash == staging_.old_manifest.at(name)) return;
  staging_.given_up[problem_.test_folder / name] =
      "this transcript had been edited, and its test is not in 'keep_answers'";
}

void Transcripts::stage_removals() {
  for (const auto& [name, hash] : staging_.old_manifest) {
    if (!name.ends_with(kTranscriptExtension) || wanted_.contains(name) ||
        contains(Path(name), "..") || Path(name).is_absolute() ||
        hash_of_file(problem_.test_folder / name) != hash)
      continue;
    staging_.changes.removed.push_back(name);
    staging_.transaction.remove(name);
  }
}

void Transcripts::warn(const std::string& name, const std::string& message) const {
  staging_.changes.warnings.push_back({problem_.test_folder / name, 0, message});
}

}  // namespace judge
