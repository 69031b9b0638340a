#pragma once

#include <vector>

#include "base/blob.h"

namespace judge {

// Makes the file appear whole or not at all, however the judge ends. Its folder must exist.
void publish_file(const Path& path, const std::vector<Blob>& parts, unsigned mode);

}  // namespace judge
