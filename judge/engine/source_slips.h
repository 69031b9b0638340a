#pragma once

#include "model/problem.h"
#include "model/report.h"
#include "toolchain/compiler.h"

namespace judge {

// Hints from the source and its program, given how the whole check went.
std::vector<Hint> source_slips(const Problem& problem, const Source& source, const Build& build,
                               const Report& report);

}  // namespace judge
