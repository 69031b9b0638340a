#pragma once

#include <string>

#include "sandbox/runner.h"

namespace judge {

// Limits for a compiler, a checker or another program that is not being judged.
RunLimits tool_limits(std::chrono::microseconds cpu_time, std::uint64_t memory_bytes,
                      std::uint64_t file_bytes);

// Twice the time limit and a second.
std::chrono::microseconds wall_limit(std::chrono::microseconds time_limit);

// How a run ended, in plain words that follow its subject: "exited with code 3".
std::string describe_ending(const RunFacts& run, const RunLimits& limits);

}  // namespace judge
