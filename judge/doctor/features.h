#pragma once

#include "base/files.h"
#include "model/finding.h"

namespace judge {

// Looks for each part of this machine that a feature needs, other than compilers. A submission can
// be checked without any of them, so a finding is never a failure.
std::vector<Finding> look_for_optional_parts(const Path& shipped_folder,
                                             const Paths& header_folders);

}  // namespace judge
