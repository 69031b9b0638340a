#pragma once

#include "base/limits.h"
#include "toolchain/installation.h"

namespace judge {

// One run of a compiler, or of another tool of its language.
struct ToolRun {
  Strings command;
  FileSet files;
  Strings outputs;
  Path attached;
  Duration cpu_time = limits::kCompileTime;
};

RunResult run_tool(Runner& runner, const Language& language, const Installation& installation,
                   ToolRun run);

// What it printed, and which limit stopped it if one did.
std::string tool_log(const RunResult& result, Duration cpu_time = limits::kCompileTime);

}  // namespace judge
