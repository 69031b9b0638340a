#pragma once

#include "sandbox/runner.h"

namespace judge {

// For generators and validators.
RunLimits setter_limits();

// "exited with code 1, saying: ..."
std::string describe_tool_failure(const RunResult& run);

}  // namespace judge
