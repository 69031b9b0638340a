#pragma once

#include <string>
#include <vector>

namespace judge {

// One line of `judge doctor`.
struct Finding {
  enum class Status { kWorks, kAbsent, kFails };  // kAbsent: not here, and not needed

  std::string name;
  Status status = Status::kWorks;
  std::string detail;  // with the cure, unless it works
};

struct FindingSection {
  std::string title;
  std::vector<Finding> findings;
};

}  // namespace judge
