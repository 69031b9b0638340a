#pragma once

#include <optional>
#include <vector>

#include "base/blob.h"
#include "store/staging.h"

namespace judge {

// A file that is written but does not yet have its name. Files that belong together are all written
// before any is published, so that Ctrl-C or a full disk does not come between them.
class PendingFile {
 public:
  PendingFile(Path path, std::vector<Blob> parts, unsigned mode);

  void publish();

 private:
  void fill(const Fd& file) const;
  Path stage();

  Path path_;
  std::vector<Blob> parts_;
  unsigned mode_;
  Fd nameless_;
  std::optional<StagingFolder> staging_;
};

// Makes the file appear whole or not at all, however the judge ends. Its folder must exist.
void publish_file(const Path& path, const std::vector<Blob>& parts, unsigned mode);

// Waits until a file or a folder would survive a power cut. An error names `target`, if given.
void flush_to_disk(const Path& path, const Path& target = {});

// What the umask leaves of 0666.
unsigned usual_file_mode();

// Has `fill` write a private folder, which then becomes `path`. That must be new or empty, or
// InputError is thrown. After any exception nothing is left.
void publish_folder(const Path& path, const std::function<void(const Path&)>& fill);

}  // namespace judge
