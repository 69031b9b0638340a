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

 private:
  void keep_marking(const std::stop_token& stop);

  Broker& broker_;
  mutable std::mutex mutex_;
  std::map<std::string, Broker::Message> postings_;
  std::uint64_t beat_ = 0;
  std::jthread marker_;
};

}  // namespace judge
