#pragma once

#include "model/problem.h"

namespace judge {

// Changes the problem's limits, and those of each test that has its own.
void change_limits(Problem& problem, const std::function<void(Limits&)>& change);

}  // namespace judge
