#pragma once

#include <algorithm>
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

  Shared find(const std::string& name) const {
    const std::lock_guard lock(mutex_);
    const auto found = std::ranges::find(kept_, name, &Named::first);
    return found != kept_.end() ? found->second : nullptr;
  }

  Shared get(const std::string& name, const std::function<bool(const Value&)>& is_current,
             const std::function<Value()>& make) {
    if (Shared kept = find(name); kept && is_current(*kept)) return kept;
    const std::lock_guard turn(making_);
    if (Shared kept = find(name); kept && is_current(*kept)) return kept;
    Shared made = std::make_shared<const Value>(make());
    const std::lock_guard lock(mutex_);
    std::erase_if(kept_, [&](const Named& each) { return each.first == name; });
    if (kept_.size() == kMost) kept_.pop_front();
    kept_.emplace_back(name, made);
    return made;
  }

 private:
  using Named = std::pair<std::string, Shared>;

  static constexpr std::size_t kMost = 40;

  std::mutex making_;
  mutable std::mutex mutex_;
  std::deque<Named> kept_;  // the oldest first
};

}  // namespace judge
