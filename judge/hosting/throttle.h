#pragma once

#include <map>
#include <mutex>

#include "base/clock.h"
#include "base/limits.h"

namespace judge {

// Lets each key have a burst, and then a steady rate. Thread-safe.
class Throttle {
 public:
  using Clock = std::chrono::steady_clock;

  // `what` completes "too many ...".
  Throttle(limits::Rate rate, std::string what) : rate_(rate), what_(std::move(what)) {}

  // Both throw a Refusal if the key has no turn left.
  void check(const std::string& key, Clock::time_point time = Clock::now());
  void spend(const std::string& key, Clock::time_point time = Clock::now());

  bool has_turn(const std::string& key, Clock::time_point time = Clock::now());
  void refund(const std::string& key);

 private:
  std::chrono::seconds wait_for_turn(const std::string& key, Clock::time_point time) const;
  void require_turn(const std::string& key, Clock::time_point time) const;

  limits::Rate rate_;
  std::string what_;
  std::mutex mutex_;
  std::map<std::string, Clock::time_point> full_again_;
  std::size_t next_sweep_ = 0;
};

}  // namespace judge
