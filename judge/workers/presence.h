#pragma once

#include "workers/broker.h"
#include "workers/messages.h"
#include "workers/roster.h"

namespace judge {

// Reads the statuses under these keys that start with `prefix`, by run.
template <typename Status>
std::map<std::string, Status> read_statuses(Broker& broker, const Strings& keys,
                                            std::string_view prefix) {
  std::map<std::string, Status> statuses;
  for (const std::string& key : keys) {
    if (!key.starts_with(prefix)) continue;
    if (auto status = talk::read_status<Status>(broker.get(key).value_or("")))
      statuses[key.substr(prefix.size())] = std::move(*status);
  }
  return statuses;
}

// A server's dealings with the bucket: it keeps its own entry there, and reads the workers'.
class Presence {
 public:
  Presence(Broker& broker, const std::string& run)
      : broker_(broker), key_(talk::kServerKey + run) {}

  // If the broker cannot be used, the listing is empty and fault() says why.
  Roster::Listing renew(const ServerStatus& status);
  void leave(ServerStatus status);

  const std::string& fault() const { return fault_; }

 private:
  Broker& broker_;
  std::string key_;
  std::string said_;
  SteadyTime said_at_;
  SteadyTime sound_since_;
  std::uint64_t epoch_ = 0;
  std::string fault_;
};

}  // namespace judge
