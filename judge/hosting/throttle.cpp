#include "hosting/throttle.h"

#include <fmt/format.h>

#include "hosting/refusal.h"

namespace judge {

std::chrono::seconds Throttle::wait_for_turn(const std::string& key, Clock::time_point time) const {
  const auto found = full_again_.find(key);
  if (found == full_again_.end()) return {};
  return std::chrono::ceil<std::chrono::seconds>(found->second - time -
                                                 (rate_.burst - 1) * rate_.interval);
}

bool Throttle::has_turn(const std::string& key, Clock::time_point time) {
  const std::lock_guard lock(mutex_);
  return wait_for_turn(key, time).count() <= 0;
}

void Throttle::require_turn(const std::string& key, Clock::time_point time) const {
  const std::chrono::seconds wait = wait_for_turn(key, time);
  if (wait.count() <= 0) return;
  throw Refusal(Refusal::Reason::kTooOften,
                fmt::format("too many {}; try again in {} s", what_, wait.count()), wait);
}

void Throttle::check(const std::string& key, Clock::time_point time) {
  const std::lock_guard lock(mutex_);
  require_turn(key, time);
}

void Throttle::spend(const std::string& key, Clock::time_point time) {
  const std::lock_guard lock(mutex_);
  require_turn(key, time);
  if (full_again_.size() >= next_sweep_) {
    std::erase_if(full_again_, [&](const auto& entry) { return entry.second <= time; });
    next_sweep_ = 2 * full_again_.size() + 1;
  }
  Clock::time_point& full = full_again_[key];
  full = std::max(full, time) + rate_.interval;
}

void Throttle::refund(const std::string& key) {
  const std::lock_guard lock(mutex_);
  if (full_again_.contains(key)) full_again_[key] -= rate_.interval;
}

}  // namespace judge
