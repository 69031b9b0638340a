#include "workers/warning_teller.h"

namespace judge {

Strings WarningTeller::due(const std::vector<WorkerWarning>& warnings, SteadyTime now) {
  Strings messages;
  std::map<std::string, SteadyTime> present;
  for (const WorkerWarning& each : warnings) {
    const std::string key =
        each.kind == "broker" || each.kind == "speed" ? each.kind + each.worker : each.message;
    SteadyTime& since = present[key] = warned_.contains(key) ? warned_.at(key) : now;
    if (since == SteadyTime::max() || (each.worker.empty() && now - since < kBeatInterval))
      continue;
    messages.push_back(each.message);
    since = SteadyTime::max();
  }
  warned_ = std::move(present);
  return messages;
}

}  // namespace judge
