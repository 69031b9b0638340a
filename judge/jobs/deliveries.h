#pragma once

#include <condition_variable>
#include <deque>

#include "jobs/dispatcher.h"

namespace judge {

// What a dispatcher has ready for its user. Thread-safe.
class Deliveries {
 public:
  void add(Dispatcher::Delivery delivery) {
    const std::lock_guard lock(mutex_);
    ready_.push_back(std::move(delivery));
    changed_.notify_all();
  }

  // Waits. Gives none once it is closed and empty.
  std::optional<Dispatcher::Delivery> take() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return is_closed_ || !ready_.empty(); });
    if (ready_.empty()) return std::nullopt;
    Dispatcher::Delivery delivery = std::move(ready_.front());
    ready_.pop_front();
    return delivery;
  }

  void close() {
    const std::lock_guard lock(mutex_);
    is_closed_ = true;
    changed_.notify_all();
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Dispatcher::Delivery> ready_;
  bool is_closed_ = false;
};

}  // namespace judge
