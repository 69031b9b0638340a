#include "toolchain/tool_run.h"

#include <fmt/format.h>

#include "sandbox/endings.h"
#include "toolchain/program.h"

namespace judge {
namespace {

RunLimits compile_limits(Duration cpu_time) {
  RunLimits result = tool_limits(cpu_time, limits::kCompileMemory, limits::kBinaryBytes);
  result.folder_bytes = limits::kCompileFolderBytes;
  return result;
}

}  // namespace

RunResult run_tool(Runner& runner, const Language& language, const Installation& installation,
                   ToolRun run) {
  const Program tool{.language = &language,
                     .jail = std::make_shared<JailSpec>(JailSpec{.readable = installation.readable,
                                                                 .attached = run.attached,
                                                                 .may_start_processes = true}),
                     .command = std::move(run.command)};
  RunRequest request = tool.request(compile_limits(run.cpu_time));
  request.files = std::move(run.files);
  request.collect = std::move(run.outputs);
  request.output_to_errors = true;
  return runner.run(request);
}

std::string tool_log(const RunResult& result, Duration cpu_time) {
  std::string log = result.errors;
  if (!result.errors_end.empty()) {
    log.erase(log.rfind('\n') + 1);
    log += fmt::format("[the log is cut at {}]\n", format_size(limits::kLogBytes));
  }
  if (!result.exited()) {
    log += fmt::format("The compiler {}.\n", describe_ending(result, compile_limits(cpu_time)));
  }
  if (mentions(log, "File size limit exceeded")) {
    log += fmt::format(
        "The program is over the limit of {}; is a large array given a value that "
        "is not zero?\n",
        format_size(limits::kBinaryBytes));
  }
  return log;
}

}  // namespace judge
