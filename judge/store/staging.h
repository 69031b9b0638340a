#pragma once

#include <optional>

#include "base/files.h"

namespace judge {

// Starts the name of whatever is still being written.
inline constexpr const char* kPartialPrefix = ".judge-partial-";

// Removes the staging folders there whose writers were killed.
void sweep_staging(const Path& parent);

// A private folder in which to make something that is then renamed into place. Whatever is still
// there goes with this object, or after a kill with the next one in the same parent.
class StagingFolder {
 public:
  explicit StagingFolder(const Path& parent);

  const Path& path() const { return folder_->path(); }

 private:
  Fd lock_;  // tells a sweep that the writer is alive
  std::optional<TemporaryFolder> folder_;
};

}  // namespace judge
