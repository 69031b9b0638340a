#pragma once

#include "workers/status.h"

// Whether the machines would give one submission the same verdict.
namespace judge {

struct WorkerWarning {
  std::string kind;    // docs/api.md lists them
  std::string worker;  // if it is of one
  std::string message;
  std::string language;
  std::string found;  // on that worker
  std::string usual;
};

// The CPU time of a fixed piece of work on this machine.
double time_fixed_work();

// That of the middle machine, or of the quicker of the middle two. 0 if there is none.
double usual_work_ms(const std::vector<const WorkerStatus*>& machines);

// Of two equally common compilers, the earlier machine's is the usual one.
std::vector<WorkerWarning> compare_machines(const std::vector<const WorkerStatus*>& machines,
                                            const Strings& languages);

}  // namespace judge
