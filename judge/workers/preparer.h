#pragma once

#include <set>

#include "base/thread_pool.h"
#include "workers/fitness.h"
#include "workers/task_store.h"

namespace judge {

using Servers = std::map<std::string, ServerStatus>;  // by run

// Gets a worker ready for what its servers offer: it fetches the tasks, builds their checkers, and
// makes the compilers' head starts.
class Preparer {
 public:
  Preparer(Broker& broker, TaskStore& tasks, Fitness& fitness, const Executor& executor)
      : broker_(broker), tasks_(tasks), fitness_(fitness), executor_(executor) {}

  void prepare(const Servers& servers);  // for one thread; the building goes on afterwards

  std::map<std::string, std::string> task_faults() const;  // by digest

 private:
  void build(const Task& task, const Strings& languages);
  void note_fault(const std::string& digest, const std::string& fault);

  Broker& broker_;
  TaskStore& tasks_;
  Fitness& fitness_;
  const Executor& executor_;
  std::set<std::string> prepared_;  // digests
  mutable std::mutex mutex_;
  std::map<std::string, std::string> task_faults_;
  ThreadPool builder_{1};
};

}  // namespace judge
