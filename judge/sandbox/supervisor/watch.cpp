#include "sandbox/supervisor/watch.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "base/limits.h"
#include "sandbox/keyed_call.h"
#include "sandbox/supervisor/error_log.h"
#include "sandbox/supervisor/folders.h"
#include "sandbox/supervisor/usage.h"

namespace judge::supervisor {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::microseconds;

constexpr microseconds kPollInterval(10'000);
constexpr microseconds kShortestInterval(500);

// Page cache beyond this much is a runtime's own code, which is not charged: Node's alone would
// nearly fill a limit of 64 MiB.
constexpr std::uint64_t kOwnCodeBytes = 2 * kMiB;

microseconds since(Clock::time_point start) {
  return std::chrono::duration_cast<microseconds>(Clock::now() - start);
}

microseconds to_duration(const timeval& time) {
  return microseconds(time.tv_sec * 1'000'000 + time.tv_usec);
}

class Watcher {
 public:
  Watcher(const Watched& program, ReportedCalls& reported)
      : program_(program), limits_(program.run.limits), reported_(reported) {}

  wire::Result run() {
    try {
      facts().stop = wait_for_end();
    } catch (...) {
      end_all();
      throw;
    }
    facts().wall_time += program_.stopwatch.lap();
    end_all();
    facts().ended_at = Clock::now();
    if (program_.party != nullptr) program_.party->end(facts(), program_.judge);
    errors_.finish(result_);
    facts().allocation_refused = reported_.saw_refusal();
    facts().lacks_stand_ins = reported_.fd() < 0;
    facts().memory_bytes = std::max(facts().memory_bytes, reported_.shared_bytes());
    if (facts().stop == Stop::kNone &&
        (static_cast<std::uint64_t>(status_of(program_.output).st_size) > limits_.file_bytes ||
         facts().signal == SIGXFSZ)) {
      facts().stop = Stop::kOutput;
    }
    return std::move(result_);
  }

 private:
  RunFacts& facts() { return result_.facts; }

  Stop wait_for_end() {
    const Fd exited(
        static_cast<int>(check(keyed_call(SYS_pidfd_open, program_.pid, 0), "watch the program")));
    for (;;) {
      pollfd events[] = {{exited.get(), POLLIN, 0},
                         {program_.judge, POLLIN, 0},
                         {program_.errors, POLLIN, 0},
                         {reported_.fd(), POLLIN, 0}};
      // Near the CPU limit look more often, so that a limit of a few milliseconds holds too.
      const bool is_awaited = program_.party != nullptr && program_.party->is_awaited();
      const microseconds interval = is_awaited ? kShortestInterval
                                               : std::clamp((limits_.cpu_time - polled_cpu_) / 4,
                                                            kShortestInterval, kPollInterval);
      const microseconds left = std::max(interval - since(polled_at_), microseconds(0));
      const timespec timeout = {0, left.count() * 1000};
      check(ppoll(events, std::size(events), &timeout, nullptr), "wait for the program");
      if (events[0].revents != 0) return Stop::kNone;
      if (events[1].revents != 0) return Stop::kCancelled;
      if (events[2].revents != 0) errors_.read_some();
      if (events[3].revents != 0) reported_.answer(program_.output);
      if (since(polled_at_) < interval) continue;
      if (const Stop stop = poll_limits(); stop != Stop::kNone) return stop;
    }
  }

  Stop poll_limits() {
    // Waits for a core only excuse wall time, and the kernel's count of them catches up later.
    const bool needs_waits = program_.party != nullptr || facts().wall_time > limits_.wall_time / 8;
    const Usage usage = measure_usage(
        program_.pid, {.children = program_.may_start_processes, .threads_waits = needs_waits});
    const std::uint64_t shared = std::max(usage.shared_bytes, reported_.shared_bytes());
    const std::uint64_t libraries = usage.file_bytes - std::min(usage.file_bytes, kOwnCodeBytes);
    library_bytes_ = std::max(library_bytes_, libraries);
    facts().memory_bytes = std::max(facts().memory_bytes,
                                    usage.memory_bytes - libraries - usage.shared_bytes + shared);
    facts().stack_bytes = std::max(facts().stack_bytes, usage.stack_bytes);
    const microseconds interval = program_.stopwatch.lap();
    facts().wall_time += interval;
    note_core_wait(usage, interval);
    polled_cpu_ = usage.cpu_time;
    microseconds wall_time = facts().wall_time - core_wait_;
    std::uint64_t output = status_of(program_.output).st_size;
    if (program_.party != nullptr) {
      const std::uint64_t written = bytes_said(usage);
      wall_time = program_.party->note(usage, {interval, core_wait_, written});
      if (!program_.party->is_interactor()) output = written;
    }
    if (std::exchange(output_bytes_, output) < output) facts().last_printed_at = usage.cpu_time;
    polled_at_ = Clock::now();

    if (facts().memory_bytes > limits_.memory_bytes) {
      facts().stack_bytes = std::max(facts().stack_bytes, thread_stack_bytes(program_.pid));
      return Stop::kMemory;
    }
    if (output_bytes_ > limits_.file_bytes) return Stop::kOutput;
    if (usage.tasks > limits::kTasks) return Stop::kTasks;
    if (program_.poll_folder && filled_folder(usage)) return Stop::kFolder;
    if (usage.cpu_time > limits_.cpu_time) return Stop::kCpuTime;
    return wall_time > limits_.wall_time ? Stop::kWallTime : Stop::kNone;
  }

  // The kernel's own count leaves out the time that a virtual machine's host takes away. That shows
  // as time in which the program never slept, and yet did not run.
  void note_core_wait(const Usage& usage, microseconds interval) {
    if (std::exchange(sleeps_, usage.sleeps) == usage.sleeps && usage.is_runnable)
      held_back_ += interval - (usage.cpu_time - polled_cpu_);
    core_wait_ = std::max({core_wait_, usage.core_wait, held_back_});
  }

  // A pipe has no size, so in a conversation the program's own count of its writes stands in.
  std::uint64_t bytes_said(const Usage& usage) {
    const std::uint64_t written = written_bytes(usage.processes);
    errors_.read_some();
    return written - std::min(written, errors_.bytes());
  }

  bool filled_folder(const Usage& usage) const {
    const FolderContents contents = survey_folder(program_.work_folder);
    const std::uint64_t deleted = deleted_bytes(
        usage.processes, status_of(program_.work_folder).st_dev, status_of(program_.input).st_ino);
    return contents.is_beyond_counting || contents.bytes + deleted > limits_.folder_bytes;
  }

  // Returns what wait4 does.
  pid_t reap(pid_t which, int options) {
    int status = 0;
    rusage usage = {};
    const pid_t reaped = wait4(which, &status, options | __WALL, &usage);
    if (reaped <= 0) return reaped;
    facts().cpu_time += to_duration(usage.ru_utime) + to_duration(usage.ru_stime);
    const std::uint64_t peak = usage.ru_maxrss * kKiB;
    facts().memory_bytes = std::max(facts().memory_bytes, peak - std::min(peak, library_bytes_));
    if (reaped == program_.pid) {
      facts().exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
      facts().signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    }
    return reaped;
  }

  void end_all() {
    // Until it is reaped, the program's id cannot name anyone else's group.
    keyed_call(SYS_kill, -program_.pid, SIGKILL);
    keyed_call(SYS_kill, program_.pid, SIGKILL);
    reap(program_.pid, 0);
    for (pid_t reaped = 0; (reaped = reap(-1, WNOHANG)) >= 0;) {
      if (reaped > 0) continue;
      for (const pid_t orphan : own_children()) keyed_call(SYS_kill, orphan, SIGKILL);
      reap(-1, 0);
    }
  }

  const Watched& program_;
  const RunLimits& limits_;
  ReportedCalls& reported_;
  wire::Result result_;
  Clock::time_point polled_at_ = Clock::now();
  microseconds polled_cpu_{};
  microseconds core_wait_{};
  microseconds held_back_{};
  std::uint64_t sleeps_ = 0;
  std::uint64_t library_bytes_ = 0;
  std::uint64_t output_bytes_ = 0;
  ErrorLog errors_{program_.errors};
};

}  // namespace

wire::Result watch(const Watched& program, ReportedCalls& reported) {
  return Watcher(program, reported).run();
}

}  // namespace judge::supervisor
