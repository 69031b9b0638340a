#pragma once

#include <mutex>
#include <shared_mutex>

namespace judge {

// Lets many runs go at once, or one go with nothing else running.
class RunGate {
 public:
  // It is shared when several submissions are judged at once.
  explicit RunGate(bool is_shared = false) : is_shared_(is_shared) {}

  bool is_shared() const { return is_shared_; }

  [[nodiscard]] std::shared_lock<std::shared_mutex> together() {
    const std::lock_guard turn(turnstile_);
    return std::shared_lock(room_);
  }

  [[nodiscard]] std::unique_lock<std::shared_mutex> alone() {
    const std::lock_guard turn(turnstile_);  // keeps newcomers out while the room empties
    return std::unique_lock(room_);
  }

 private:
  bool is_shared_;
  std::mutex turnstile_;
  std::shared_mutex room_;
};

}  // namespace judge
