#pragma once

#include <functional>

#include "base/files.h"

namespace judge {

// Calls `work` now, and again each time that the file or folder is saved, until Ctrl-C.
// `ignored` are the real paths of what `work` itself writes.
[[noreturn]] void watch_saves(const Path& path, const Paths& ignored,
                              const std::function<void()>& work);

}  // namespace judge
