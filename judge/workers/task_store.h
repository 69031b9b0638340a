#pragma once

#include "store/cache.h"
#include "task/task.h"
#include "workers/server_link.h"

namespace judge {

// A worker's tasks. Each is fetched once, verified and kept in the cache, and those in use are held
// open, as a server holds its own. Thread-safe.
class TaskStore {
 public:
  TaskStore(Cache& cache, const Languages& languages) : cache_(cache), languages_(languages) {}

  // Throws Abandoned, SystemError if this machine fails, and InputError if it cannot use the task.
  Task get(const TaskOffer& offer, ServerLink& link);

  void close_unused();
  std::vector<Task> held() const;

 private:
  struct Held {
    Task task;
    FileSet files;  // by digest
    SteadyTime used;
  };

  std::optional<Task> find(const std::string& digest);
  FileSet fetch(const TaskOffer& offer, ServerLink& link);
  Task read(const std::string& digest, const FileSet& files) const;

  Cache& cache_;
  const Languages& languages_;
  mutable std::mutex mutex_;
  std::map<std::string, Held> held_;
  std::map<std::string, std::mutex> fetching_;  // by problem
};

}  // namespace judge
