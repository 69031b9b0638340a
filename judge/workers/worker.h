#pragma once

#include "engine/executor.h"
#include "store/cache.h"
#include "workers/access.h"
#include "workers/status.h"

namespace judge {

struct WorkerOptions {
  using Tell = std::function<void(const std::string&)>;

  BrokerAccess access;
  std::string name;            // if empty, the machine's
  Strings languages;           // if empty, all that work
  bool fits_to_memory = true;  // with fewer slots than the executor's jobs, if tasks need much
  Tell warn;
  Tell tell;
  std::function<void(const WorkerStatus&)> on_ready;
};

// Judges a broker's jobs until SIGTERM has been heard and those in hand are done. Throws
// Interrupted at Ctrl-C, and InputError if the broker refuses it at first.
void work_for_broker(const WorkerOptions& options, const Executor& executor, Cache& cache);

}  // namespace judge
