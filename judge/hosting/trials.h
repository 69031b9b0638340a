#pragma once

#include <mutex>

#include "hosting/upload.h"

namespace judge {

// Runs on a team's own input. Each account's latest is kept, in memory only. Thread-safe.
class Trials {
 public:
  struct Order {
    Upload upload;
    std::string input;
  };

  struct Slot {
    Id id = 0;
    bool is_taken = false;
    std::optional<Report> result;
  };

  Id add(Id account, Order order);  // throws a Refusal while the account's last is unfinished
  Order take(Id trial);             // again, if its worker has gone
  void finish(Id trial, Report result);
  Slot find(Id account, Id trial) const;  // throws a Refusal

 private:
  mutable std::mutex mutex_;
  ById<Id> latest_;  // by account
  ById<Slot> slots_;
  ById<Order> orders_;
  std::uint64_t waiting_bytes_ = 0;
  Id last_id_ = now().time_since_epoch().count();  // so that none is used again after a restart
};

}  // namespace judge
