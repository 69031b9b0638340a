#include "sandbox/endings.h"

#include <fmt/format.h>

#include <csignal>

#include "base/limits.h"

namespace judge {
namespace {

std::string describe_signal(int signal) {
  switch (signal) {
    case SIGSEGV:
      return "crashed with a segmentation fault (SIGSEGV): a null pointer, an index out of range "
             "or other invalid memory access";
    case SIGBUS:
      return "crashed with a bus error (SIGBUS): an invalid memory access";
    case SIGFPE:
      return "crashed with an arithmetic error (SIGFPE): an integer division by zero, or one that "
             "overflows";
    case SIGABRT:
      return "aborted (SIGABRT)";
    case SIGILL:
    case SIGTRAP:
      return "crashed on an illegal instruction, which compilers put where they can see a null "
             "pointer, a division by zero or a missing return";
    case SIGSYS:
      return "made a forbidden system call (SIGSYS)";
    case SIGXFSZ:
      return "wrote a file that is over the limit";
    default:
      return fmt::format("was ended by signal {}", signal);
  }
}

}  // namespace

Duration wall_limit(Duration time_limit) {
  return 2 * time_limit + std::chrono::seconds(1);
}

RunLimits tool_limits(Duration cpu_time, std::uint64_t memory_bytes, std::uint64_t file_bytes) {
  return {.cpu_time = cpu_time,
          .wall_time = wall_limit(cpu_time),
          .memory_bytes = memory_bytes,
          .stack_bytes = memory_bytes / 4,
          .file_bytes = file_bytes,
          .folder_bytes = file_bytes + limits::kWorkFolderBytes};
}

std::string describe_ending(const RunFacts& run, const RunLimits& limits) {
  switch (run.stop) {
    case Stop::kCpuTime:
      return fmt::format("used more than {} of CPU time", format_duration(limits.cpu_time));
    case Stop::kWallTime:
      return fmt::format("was still idle after {}", format_duration(limits.wall_time));
    case Stop::kMemory:
      return fmt::format("used more than {} of memory", format_size(limits.memory_bytes));
    case Stop::kOutput:
      return fmt::format("wrote more than {}", format_size(limits.file_bytes));
    case Stop::kFolder:
      return fmt::format("put more than {} or {} files in its work folder",
                         format_size(limits.folder_bytes), limits::kWorkFolderFiles);
    case Stop::kTasks:
      return fmt::format("started more than {} threads or processes", limits::kTasks);
    case Stop::kCancelled:
      return "was stopped";
    case Stop::kNone:
      break;
  }
  return run.signal != 0 ? describe_signal(run.signal)
                         : fmt::format("exited with code {}", run.exit_code);
}

}  // namespace judge
