#pragma once

#include <string>

#include "model/report.h"

namespace judge {

// Programs inherit this process's hard limits. Says which of them would change verdicts under a
// problem's limits, and the cure. Empty if none would.
std::string hard_limit_fault(const Limits& problem_limits);

}  // namespace judge
