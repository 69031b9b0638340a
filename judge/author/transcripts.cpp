#include "author/transcripts.h"

#include <fmt/format.h>

#include "model/transcript.h"

namespace judge {
namespace {

// Empty if there is no such file. What only Windows has changed in it does not count.
std::string hash_of_file(const Path& file) {
  return is_file(file) ? transcript_hash(Blob::open(file)) : "";
}

}  // namespace

Transcripts::Transcripts(const Problem& problem, const RegenOptions& options, TestMaker& tools,
                         Staging staging, Path rescue_folder)
    : problem_(problem),
      options_(options),
      tools_(tools),
      staging_(staging),
      rescue_folder_(std::move(rescue_folder)) {}

bool Transcripts::are_written_for(const Group& group) const {
  return group.is_public && problem_.facts().interactor != nullptr && !talks_to_stub(problem_);
}

void Transcripts::stage(const Test& test, const Blob& input, const Blob& answer) {
  const std::string name = test.name + kTranscriptExtension;
  const std::string old_hash = hash_of_file(problem_.test_folder / name);
  const bool exists = !old_hash.empty();
  const bool is_ours = staging_.old_manifest.contains(name);
  wanted_.insert(name);
  if (is_ours) staging_.manifest[name] = staging_.old_manifest.at(name);
  if (exists && test.keeps_answer) {
    ++staging_.changes.unchanged;
    return;
  }
  // A problem from before there were transcripts is still up to date.
  if (!exists && !is_ours && options_.dry_run)
    return warn(name, "this sample has no transcript yet; `judge regen` will write it");

  const TestMaker::Recording made = tools_.transcript(test.name, input, answer, old_hash);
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
         "differs; delete it to get that one, or keep the test's answer in the spec");
  } else if (exists && !made.is_repeatable) {
    warn(name,
         "this transcript is kept, as the conversation differs from run to run; give the reference "
         "and the interactor fixed seeds, or keep the test's answer in the spec");
  } else {
    replace(name, old_hash, *made.text);
  }
}

void Transcripts::replace(const std::string& name, const std::string& old_hash,
                          const Blob& transcript) {
  (old_hash.empty() ? staging_.changes.created : staging_.changes.changed).push_back(name);
  staging_.transaction.write(name, transcript);
  staging_.manifest[name] = transcript_hash(transcript);
  if (old_hash.empty() || old_hash == staging_.old_manifest.at(name) || options_.dry_run) return;
  const Path copy = rescue_folder_ / old_hash / Path(name).filename();
  if (!is_file(copy)) write_new_file(copy, Blob::open(problem_.test_folder / name));
  warn(name, fmt::format("this transcript had been edited; to keep that version, copy {} back, and "
                         "keep the test's answer in the spec",
                         copy.string()));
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
