#include "sandbox/supervisor/spawn.h"

#include <fcntl.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/sysinfo.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>

#include "base/limits.h"
#include "sandbox/conversation_state.h"
#include "sandbox/keyed_call.h"
#include "sandbox/supervisor/system.h"

namespace judge::supervisor {
namespace {

// What no run changes, and so is asked for only once.
struct Ceilings {
  std::array<rlimit, RLIM_NLIMITS> inherited{};
  std::uint64_t memory_bytes = 0;

  Ceilings() {
    for (int resource = 0; resource < RLIM_NLIMITS; ++resource)
      check(getrlimit(resource, &inherited[resource]), "read the limits");
    struct sysinfo machine = {};
    sysinfo(&machine);
    memory_bytes = std::uint64_t{machine.totalram} * machine.mem_unit;
  }
};

// Everything the child needs, made beforehand: it borrows our memory and must not allocate.
struct Launch {
  const RunLimits& limits;
  const Ceilings& ceilings;
  const Streams& streams;
  Confinement& confinement;
  CallFilter& call_filter;
  std::string work;
  std::vector<char*> arguments;
  std::vector<char*> environment;
  std::vector<Fd> pipe_handles;
  const char* failed_step = nullptr;
  int failure = 0;
};

std::vector<char*> pointers_to(const Strings& texts) {
  std::vector<char*> pointers;
  for (const std::string& text : texts) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

// An inherited hard limit cannot be raised, so it wins.
bool set_limit(const rlimit& inherited, int resource, rlim_t soft, rlim_t hard) {
  const rlimit limit = {std::min(soft, inherited.rlim_max), std::min(hard, inherited.rlim_max)};
  return (limit.rlim_cur == inherited.rlim_cur && limit.rlim_max == inherited.rlim_max) ||
         setrlimit(resource, &limit) == 0;
}

// Outside a user namespace the kernel counts all of the user's tasks, so there this is only a
// backstop for the polled cap, and leaves room for whatever else the user runs.
rlim_t task_limit(const Confinement& confinement) {
  if (!confinement.needs_polling()) return limits::kTasks + 1;  // and the supervisor
  struct sysinfo machine = {};
  sysinfo(&machine);
  return machine.procs + 16 * limits::kTasks;
}

// With room to spare, a huge local array is judged like a global one: by how much is touched. Each
// new thread asks for a stack of this size too, so it must be one that the machine would grant.
rlim_t stack_limit(const RunLimits& limits, const Ceilings& ceilings) {
  if (!limits.has_spare_stack) return limits.stack_bytes;
  const std::uint64_t granted = ceilings.memory_bytes / 2;
  return std::max(limits.stack_bytes, std::min(limits.stack_bytes + kGiB, granted));
}

bool set_limits(const Launch& launch) {
  const RunLimits& limits = launch.limits;
  // The kernel holds this limit against a count of clock ticks, which runs ahead on a busy machine.
  const auto backstop_seconds =
      2 * std::chrono::ceil<std::chrono::seconds>(limits.cpu_time).count() + 1;
  const auto& inherited = launch.ceilings.inherited;
  const auto set = [&](int resource, rlim_t value) {
    return set_limit(inherited[resource], resource, value, value);
  };
  // A core limit of 1, unlike 0, also keeps crashes from helpers that read a pipe, such as apport.
  return set(RLIMIT_CORE, 1) && set(RLIMIT_CPU, backstop_seconds) &&
         set_limit(inherited[RLIMIT_STACK], RLIMIT_STACK, stack_limit(limits, launch.ceilings),
                   RLIM_INFINITY) &&
         set(RLIMIT_FSIZE, limits.file_bytes + 1) && set(RLIMIT_AS, RLIM_INFINITY) &&
         set(RLIMIT_DATA, RLIM_INFINITY) && set(RLIMIT_NOFILE, limits::kOpenFiles) &&
         set(RLIMIT_SIGPENDING, 4 * limits::kTasks) &&
         set(RLIMIT_NPROC, task_limit(launch.confinement));
}

// Numbered above the places that they will take, so that none overwrites another.
std::vector<Fd> handles_on(std::span<const Fd> pipes) {
  std::vector<Fd> handles;
  for (const Fd& pipe : pipes) {
    const Fd handle = open_path("/proc/self/fd/" + std::to_string(pipe.get()));
    handles.emplace_back(check(
        fcntl(handle.get(), F_DUPFD_CLOEXEC, kFirstPipeHandle + pipes.size()), "hand over a pipe"));
  }
  return handles;
}

// Returns only on failure, with the step that failed.
const char* become_program(Launch& launch) {
  sigset_t none;
  sigemptyset(&none);
  if (keyed_call(SYS_setpgid, 0, 0) != 0 || keyed_call(SYS_prctl, PR_SET_PDEATHSIG, SIGKILL) != 0 ||
      sigprocmask(SIG_SETMASK, &none, nullptr) != 0 || chdir(launch.work.c_str()) != 0 ||
      dup2(launch.streams.input, STDIN_FILENO) < 0 ||
      dup2(launch.streams.output, STDOUT_FILENO) < 0 ||
      dup2(launch.streams.errors, STDERR_FILENO) < 0) {
    return "prepare to start";
  }
  if (!launch.confinement.confine_child()) return "confine";
  for (int place = kFirstPipeHandle; const Fd& handle : launch.pipe_handles) {
    if (dup2(handle.get(), place++) < 0) return "hand its pipes to";
  }
  if (!set_limits(launch)) return "set limits for";
  if (!launch.call_filter.apply_to_child()) return "filter the system calls of";
  execve(launch.arguments[0], launch.arguments.data(), launch.environment.data());
  return "start";
}

int child_main(void* argument) {
  Launch& launch = *static_cast<Launch*>(argument);
  launch.failed_step = become_program(launch);
  launch.failure = errno;
  return 127;
}

}  // namespace

pid_t spawn(const wire::Run& run, const Streams& streams, Confinement& confinement,
            CallFilter& call_filter) {
  static const Ceilings ceilings;
  if (ceilings.inherited[RLIMIT_FSIZE].rlim_max <
      std::min(run.limits.file_bytes, limits::kWorkFolderBytes)) {
    throw std::runtime_error("the limit on file size that `ulimit -f` shows is too low; raise it");
  }
  const std::string work = confinement.home() + "/work";
  Strings environment = run.environment;
  for (const std::string& entry :
       Strings{"PATH=/usr/bin:/bin", "LANG=C.UTF-8", "HOME=" + work, "TMPDIR=" + work}) {
    const auto has_same_name = [&](const std::string& given) {
      return given.starts_with(entry.substr(0, entry.find('=') + 1));
    };
    if (std::none_of(environment.begin(), environment.end(), has_same_name)) {
      environment.push_back(entry);
    }
  }
  Launch launch{run.limits,
                ceilings,
                streams,
                confinement,
                call_filter,
                work,
                pointers_to(run.command),
                pointers_to(environment),
                handles_on(streams.pipes)};

  alignas(16) static char stack[64 * kKiB];
  // These flags use neither of the last two arguments, whose order varies by processor.
  const pid_t child = check(clone(child_main, std::end(stack), CLONE_VM | CLONE_VFORK | SIGCHLD,
                                  &launch, nullptr, call_key, call_key),
                            "start a process");
  if (launch.failed_step != nullptr) {
    waitpid(child, nullptr, 0);
    errno = launch.failure;
    fail(launch.failed_step, run.command.front());
  }
  return child;
}

}  // namespace judge::supervisor
