#pragma once

#include "model/counterexample.h"
#include "report/style.h"

namespace judge {

// `command` is what the user typed, without its options.
std::string format_stress(const StressOutcome& outcome, const std::string& command,
                          const Style& style, std::size_t columns);
std::string stress_json(const StressOutcome& outcome);

}  // namespace judge
