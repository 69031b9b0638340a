#pragma once

#include <vector>

#include "base/blob.h"

namespace judge {

// Makes the file appear whole or not at all, however the judge ends. Its folder must exist.
void publish_file(const Path& path, const std::vector<Blob>& parts, unsigned mode);

// What the umask leaves of 0666.
unsigned usual_file_mode();

// Has `fill` write a private folder, which then becomes `path`. That must be new or empty, or
// InputError is thrown. After any exception nothing is left.
void publish_folder(const Path& path, const std::function<void(const Path&)>& fill);

}  // namespace judge
