#include "author/regen_memo.h"

#include "base/hash.h"
#include "base/text.h"

namespace judge {

RegenMemo::RegenMemo(Cache& cache, const Path& test_folder, bool recalls)
    : cache_(cache), key_(Hasher().add("regen 1").add(real_path(test_folder).string()).hex()) {
  std::optional<FileSet> entry = recalls ? cache.load(key_) : std::nullopt;
  const std::string text = entry ? (*entry)["notes"].text() : "";
  for (const std::string_view line : split_lines(text)) {
    before_.emplace(line.substr(0, Hasher::kHexLength), line.substr(Hasher::kHexLength));
  }
}

std::optional<std::string> RegenMemo::recall(const std::string& run) const {
  return before_.contains(run) ? std::optional(before_.at(run)) : std::nullopt;
}

void RegenMemo::note(const std::string& run, const std::string& result) {
  const std::lock_guard lock(mutex_);
  notes_ += run + result + '\n';
}

void RegenMemo::save() const {
  cache_.store(key_, {{"notes", Blob::of(notes_)}});
}

}  // namespace judge
