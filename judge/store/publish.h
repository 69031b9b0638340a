#pragma once

#include <vector>

#include "base/blob.h"

namespace judge {

// Starts the name of whatever is still being written.
inline constexpr const char* kPartialPrefix = "partial-";

// Makes the file appear whole or not at all, however the judge ends. Its folder must exist.
void publish_file(const Path& path, const std::vector<Blob>& parts, unsigned mode);

}  // namespace judge
