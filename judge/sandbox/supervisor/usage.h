#pragma once

#include <sys/stat.h>
#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <vector>

// What the supervisor's descendants are using right now, read from /proc.
namespace judge::supervisor {

struct Usage {
  std::vector<pid_t> processes;
  std::size_t tasks = 0;
  std::chrono::microseconds cpu_time{};
  std::chrono::microseconds core_wait{};  // runnable, but with no core free
  bool is_runnable = false;
  std::uint64_t sleeps = 0;        // how often any thread has waited of its own accord
  std::uint64_t memory_bytes = 0;  // resident, swapped and page tables
  std::uint64_t shared_bytes = 0;  // the part of that which is shared memory
  std::uint64_t file_bytes = 0;    // and the part which is page cache
  std::uint64_t stack_bytes = 0;
};

// These take a look at each thread, and Java has some twenty.
struct Thoroughness {
  bool children;
  bool threads_waits;  // else core_wait, is_runnable and sleeps leave out processes with several
};

Usage measure_usage(pid_t program, Thoroughness wanted);

// The most that any thread but the first has touched of its stack. Slow.
std::uint64_t thread_stack_bytes(pid_t process);

// All that they have written anywhere, or 0 where the kernel does not count it.
std::uint64_t written_bytes(const std::vector<pid_t>& processes);

// False when the processes are asleep, waiting to read or write a pipe.
bool is_busy(const std::vector<pid_t>& processes);

struct OpenFile {
  struct stat status;
  bool is_for_writing;
};

std::vector<OpenFile> open_files(const std::vector<pid_t>& processes);

// The size of the files on `device` that the processes have deleted but keep open.
std::uint64_t deleted_bytes(const std::vector<pid_t>& processes, dev_t device, ino_t except);

// Includes orphans, which the supervisor adopts.
std::vector<pid_t> own_children();

}  // namespace judge::supervisor
