#include "author/tool_runs.h"

#include <fmt/format.h>

#include "base/limits.h"
#include "sandbox/endings.h"

namespace judge {

RunLimits setter_limits() {
  return tool_limits(limits::kGeneratorTime, limits::kToolMemory, limits::kGeneratedBytes);
}

std::string describe_tool_failure(const RunResult& run) {
  const std::string_view said = trim(run.errors);
  return describe_ending(run, setter_limits()) +
         (said.empty() ? "" : fmt::format(", saying: {}", excerpt(said, 400)));
}

}  // namespace judge
