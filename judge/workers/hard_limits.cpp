#include "workers/hard_limits.h"

#include <fmt/format.h>
#include <sys/resource.h>

#include "base/limits.h"
#include "engine/run_verdict.h"

namespace judge {

std::string hard_limit_fault(const Limits& problem_limits) {
  struct Need {
    int resource;
    char flag;  // ulimit's
    rlim_t least;
  };
  constexpr rlim_t kCpuSeconds = 3600;
  const RunLimits run = to_run_limits(problem_limits);
  // A stack has room to spare, a compiler's files may be large, and runtimes such as Java's reserve
  // far more memory than they use.
  const Need needs[] = {{RLIMIT_STACK, 's', run.stack_bytes + kGiB},
                        {RLIMIT_FSIZE, 'f', run.file_bytes + kGiB},
                        {RLIMIT_AS, 'v', RLIM_INFINITY},
                        {RLIMIT_DATA, 'd', RLIM_INFINITY},
                        {RLIMIT_CPU, 't', kCpuSeconds},
                        {RLIMIT_NOFILE, 'n', limits::kOpenFiles},
                        {RLIMIT_NPROC, 'u', limits::kTasks + 1}};
  for (const Need& need : needs) {
    rlimit limit = {};
    if (getrlimit(need.resource, &limit) != 0 || limit.rlim_max >= need.least) continue;
    return fmt::format(
        "the hard limit that `ulimit -H{}` shows would change verdicts; remove it, and start the "
        "worker again",
        need.flag);
  }
  return "";
}

}  // namespace judge
