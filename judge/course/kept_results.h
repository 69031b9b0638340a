#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <string>

namespace judge {

// Results that take long to make, each kept until what it was made from changes. Only one is made
// at a time, which bounds the memory. Thread-safe.
template <typename Value>
class KeptResults {
 public:
  using Shared = std::shared_ptr<const Value>;

  Shared get(const std::string& name, const std::function<bool(const Value&)>& is_current,
             const std::function<Value()>& make) {
    const std::lock_guard lock(mutex_);
    for (const auto& [its_name, value] : kept_) {
      if (its_name == name && is_current(*value)) return value;
    }
    std::erase_if(kept_, [&](const auto& each) { return each.first == name; });
    if (kept_.size() == kMost) kept_.pop_front();
    return kept_.emplace_back(name, std::make_shared<const Value>(make())).second;
  }

 private:
  static constexpr std::size_t kMost = 40;

  std::mutex mutex_;
  std::deque<std::pair<std::string, Shared>> kept_;  // the oldest first
};

}  // namespace judge
