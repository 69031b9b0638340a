#pragma once

#include <string_view>

#include "model/problem.h"

namespace judge {

// True when both tokens are finite decimal numbers, and either tolerance is met.
bool within_tolerance(std::string_view output, std::string_view answer, const Comparison& rules);

}  // namespace judge
