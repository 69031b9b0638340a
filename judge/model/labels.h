#pragma once

#include "model/problem.h"
#include "model/report.h"

namespace judge {

// Why the report does not bear the label out, or "".
std::string unmet_label(const LabelledSolution& solution, const Report& report);

// A glob with * and {a,b}, which matches a path or a folder above it.
bool matches_path(const std::string& glob, const std::string& path);

}  // namespace judge
