#pragma once

#include <thread>

#include "workers/broker.h"
#include "workers/status.h"

namespace judge {

// Marks progress on a worker's jobs, so that the queue does not give them to another. Thread-safe.
class JobsInHand {
 public:
  explicit JobsInHand(Broker& broker);

  // Returns the number of the last status, which lacks it; or none if it is in hand already.
  std::optional<std::uint64_t> add(const std::string& job, Broker::Message posting);
  void remove(const std::string& job);
  void describe(WorkerStatus& status);  // sets its jobs, and its beat

  // Whether this process has stood still since then, as it does when it or its machine is paused.
  bool has_stalled_since(SteadyTime start) const;

 private:
  void keep_marking(const std::stop_token& stop);

  Broker& broker_;
  mutable std::mutex mutex_;
  std::map<std::string, Broker::Message> postings_;
  std::uint64_t beat_ = 0;
  SteadyTime last_tick_ = std::chrono::steady_clock::now();
  SteadyTime last_stall_;  // its end
  std::jthread marker_;
  std::jthread ticker_;
};

}  // namespace judge
