#include "sandbox/supervisor/usage.h"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdlib>
#include <ctime>

#include "base/limits.h"
#include "sandbox/supervisor/system.h"

namespace judge::supervisor {
namespace {

using std::chrono::microseconds;

std::string folder_of(pid_t process) {
  return "/proc/" + std::to_string(process) + '/';
}

Strings task_folders(pid_t process) {
  const std::string parent = folder_of(process) + "task/";
  Strings folders = list_names(open_folder(AT_FDCWD, parent).get(), limits::kTasks + 1);
  for (std::string& folder : folders) folder.insert(0, parent).push_back('/');
  return folders;
}

std::vector<long long> numbers_in(const char* text) {
  std::vector<long long> numbers;
  for (char* end = nullptr;; text = end) {
    const long long number = std::strtoll(text, &end, 10);
    if (end == text) return numbers;
    numbers.push_back(number);
  }
}

std::uint64_t field(const std::string& text, std::string_view label) {
  const std::size_t found = text.find(label);
  return found == std::string::npos
             ? 0
             : std::strtoull(text.c_str() + found + label.size(), nullptr, 10);
}

std::uint64_t bytes_field(const std::string& status, std::string_view label) {
  return field(status, label) * kKiB;
}

// What follows the name in a stat file: the state letter, then numbers. The name may hold ')'.
std::string after_name(const std::string& folder) {
  const std::string stat = read_small_file(folder + "stat");
  const std::size_t name_end = stat.rfind(") ");
  return name_end == std::string::npos ? "X" : stat.substr(name_end + 2);
}

microseconds cpu_time_of(pid_t process) {
  clockid_t clock = 0;
  timespec own = {};
  if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &own) != 0) return {};
  return microseconds(own.tv_sec * 1'000'000 + own.tv_nsec / 1000);
}

microseconds cpu_time_of_ended_children(pid_t process) {
  constexpr std::size_t kChildUserTicks = 12;  // cutime, followed by cstime
  const std::vector<long long> fields = numbers_in(after_name(folder_of(process)).c_str() + 1);
  if (fields.size() <= kChildUserTicks + 1) return {};
  return microseconds((fields[kChildUserTicks] + fields[kChildUserTicks + 1]) * 1'000'000 /
                      sysconf(_SC_CLK_TCK));
}

// False for a thread that has exited: the main thread can, while the others hold the memory.
bool add_memory(const std::string& status, Usage& usage) {
  const std::uint64_t resident = bytes_field(status, "\nVmRSS:");
  const std::uint64_t tables = bytes_field(status, "\nVmPTE:");
  usage.memory_bytes += resident + tables + bytes_field(status, "\nVmSwap:");
  usage.shared_bytes += bytes_field(status, "\nRssShmem:");
  usage.file_bytes += bytes_field(status, "\nRssFile:");
  usage.stack_bytes = std::max(usage.stack_bytes, bytes_field(status, "\nVmStk:"));
  return resident + tables > 0;
}

void add_children(const std::string& task, std::vector<pid_t>& processes) {
  for (const long long child : numbers_in(read_small_file(task + "children").c_str())) {
    if (std::find(processes.begin(), processes.end(), child) == processes.end()) {
      processes.push_back(static_cast<pid_t>(child));
    }
  }
}

void add_waits(const std::string& task, const std::string& status, Usage& usage) {
  usage.is_runnable |= status.find("\nState:\tR") != std::string::npos;
  usage.sleeps += field(status, "\nvoluntary_ctxt_switches:");
  const std::vector<long long> times = numbers_in(read_small_file(task + "schedstat").c_str());
  if (times.size() > 1) usage.core_wait += microseconds(times[1] / 1000);
}

void add_process(pid_t process, Thoroughness wanted, Usage& usage) {
  usage.cpu_time += cpu_time_of(process);
  if (wanted.children) usage.cpu_time += cpu_time_of_ended_children(process);
  const std::string first = folder_of(process) + "task/" + std::to_string(process) + '/';
  const std::string first_status = read_small_file(first + "status");
  const std::uint64_t threads = field(first_status, "\nThreads:");
  usage.tasks += threads;
  bool memory_counted = add_memory(first_status, usage);
  const bool wants_waits = wanted.threads_waits || threads == 1;
  if (memory_counted && !wants_waits && !wanted.children) return;
  for (const std::string& task : threads == 1 ? Strings{first} : task_folders(process)) {
    if (wants_waits || !memory_counted) {
      const std::string status = task == first ? first_status : read_small_file(task + "status");
      memory_counted = memory_counted || add_memory(status, usage);
      if (wants_waits) add_waits(task, status, usage);
    }
    if (wanted.children) add_children(task, usage.processes);
  }
}

}  // namespace

std::vector<pid_t> own_children() {
  std::vector<pid_t> children;
  add_children("/proc/thread-self/", children);
  return children;
}

Usage measure_usage(pid_t program, Thoroughness wanted) {
  Usage usage{.processes = {program}};
  if (wanted.children) add_children("/proc/thread-self/", usage.processes);
  for (std::size_t i = 0; i < usage.processes.size() && usage.tasks <= limits::kTasks; ++i)
    add_process(usage.processes[i], wanted, usage);
  return usage;
}

// A thread's stack is known by the small inaccessible guard just below it.
std::uint64_t thread_stack_bytes(pid_t process) {
  constexpr std::uint64_t kLargestGuard = 64 * kKiB;
  const std::string maps = read_small_file(folder_of(process) + "smaps");
  std::uint64_t most = 0;
  for (std::size_t guard = 0; (guard = maps.find(" ---p ", guard + 1)) != std::string::npos;) {
    const std::size_t next = maps.find('\n', maps.find("VmFlags:", guard));
    if (next == std::string::npos ||
        bytes_field(maps.substr(guard, next - guard), "\nSize:") > kLargestGuard)
      continue;
    most = std::max(most, bytes_field(maps.substr(next, kKiB), "\nRss:"));
  }
  return most;
}

std::uint64_t written_bytes(const std::vector<pid_t>& processes) {
  std::uint64_t total = 0;
  for (const pid_t process : processes) {
    total += field(read_small_file(folder_of(process) + "io"), "wchar:");
  }
  return total;
}

bool is_busy(const std::vector<pid_t>& processes) {
  bool waiting = false;
  for (const pid_t process : processes) {
    for (const std::string& task : task_folders(process)) {
      const char state = after_name(task).front();
      if (state == 'R' || state == 'D') return true;
      if (state != 'S') continue;
      // The kernel function that it sleeps in, or "0" where the kernel will not say.
      const std::string place = read_small_file(task + "wchan");
      waiting |= place.size() <= 1 || place.find("pipe") != std::string::npos ||
                 place.find("poll") != std::string::npos;
    }
  }
  return !waiting;
}

std::vector<OpenFile> open_files(const std::vector<pid_t>& processes) {
  std::vector<OpenFile> files;
  for (const pid_t process : processes) {
    const Strings tasks = task_folders(process);
    if (tasks.empty()) continue;
    const Fd folder = open_folder(AT_FDCWD, tasks.back() + "fd");
    for (const std::string& name : list_names(folder.get(), limits::kOpenFiles)) {
      struct stat file = {};
      struct stat link = {};  // whose mode tells how the file was opened
      if (fstatat(folder.get(), name.c_str(), &file, 0) == 0 &&
          fstatat(folder.get(), name.c_str(), &link, AT_SYMLINK_NOFOLLOW) == 0) {
        files.push_back({file, (link.st_mode & S_IWUSR) != 0});
      }
    }
  }
  return files;
}

std::uint64_t deleted_bytes(const std::vector<pid_t>& processes, dev_t device, ino_t except) {
  std::uint64_t total = 0;
  std::vector<ino_t> seen = {except};
  for (const OpenFile& opened : open_files(processes)) {
    const struct stat& file = opened.status;
    const bool is_ours = file.st_dev == device && file.st_nlink == 0;
    if (!is_ours || std::find(seen.begin(), seen.end(), file.st_ino) != seen.end()) continue;
    seen.push_back(file.st_ino);
    total += file.st_size;
  }
  return total;
}

}  // namespace judge::supervisor
