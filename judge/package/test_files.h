#pragma once

#include "model/problem.h"

namespace judge {

bool holds_inputs(const Path& folder);  // directly, not in folders below

// Every NAME.in below the folder, with its NAME.ans or NAME.out, in natural order.
std::vector<Test> find_tests(const Path& folder, Diagnostics& warnings);

}  // namespace judge
