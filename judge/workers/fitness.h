#pragma once

#include <mutex>

#include "engine/executor.h"
#include "workers/status.h"

namespace judge {

// Those whose tools are here, untried and without their versions.
std::map<std::string, InstalledLanguage> installed_languages(const Executor& executor);

// What a worker's machine can be trusted with just now. Thread-safe.
class Fitness {
 public:
  // Tries these languages, or else all that are installed. Throws InputError if they are not.
  Fitness(const Executor& executor, Path cache_folder, const Strings& wanted);

  // Runs their self-tests again. Returns whether all pass.
  bool try_languages(const Strings& ids);
  Strings broken_languages() const;

  bool check_limits(const Limits& problem_limits);  // see hard_limit_fault(); a fault is for good
  bool check_disks();                               // returns whether they have room
  void set_task_fault(const std::string& fault);    // why a task cannot be kept; empty if all can

  // Sets its languages and faults, and takes its slots if it is fit for nothing.
  void describe(WorkerStatus& status) const;

 private:
  struct Tried {
    InstalledLanguage installed;
    std::string fault;
  };

  const Executor& executor_;
  Path cache_folder_;
  mutable std::mutex mutex_;
  std::map<std::string, Tried> languages_;
  std::string limit_fault_;
  std::string disk_fault_;
  std::string task_fault_;
};

// A nameless file with that much room set aside. Throws SystemError.
Fd reserve_file(std::uint64_t bytes);

}  // namespace judge
