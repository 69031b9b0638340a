#pragma once

#include "base/files.h"

// Hashing a folder of tests, or a precompiled header, would take longer than using it. A seal
// records only each file's name, size and time, which any write to it changes.
namespace judge {

void seal_folder(const Path& folder);

// False if it has no seal, or a file has been changed, added or removed since.
bool is_intact(const Path& folder);

}  // namespace judge
