#pragma once

#include "workers/fairness.h"

namespace judge {

// Each is told once, and only if it lasts: most pass as soon as a broker or a worker is back.
class WarningTeller {
 public:
  Strings due(const std::vector<WorkerWarning>& warnings, SteadyTime now);  // their messages

 private:
  std::map<std::string, SteadyTime> warned_;  // since when each has lasted, until it is told
};

}  // namespace judge
