#include "hosting/trials.h"

#include "base/limits.h"
#include "hosting/refusal.h"

namespace judge {
namespace {

std::uint64_t size_of(const Trials::Order& order) {
  std::uint64_t bytes = order.input.size();
  for (const auto& [name, text] : order.upload.files) bytes += text.size();
  return bytes;
}

}  // namespace

Id Trials::add(Id account, Order order) {
  const std::lock_guard lock(mutex_);
  const Slot* last = find_id(slots_, latest_[account]);
  if (last != nullptr && !last->result) {
    throw Refusal(Refusal::Reason::kTooOften, "your last run has not finished; wait for it",
                  std::chrono::seconds(1));
  }
  if (waiting_bytes_ + size_of(order) > limits::kUploadingBytes) {
    throw Refusal(Refusal::Reason::kTooOften, "too many large runs are waiting; try again soon",
                  std::chrono::seconds(5));
  }
  const Id id = ++last_id_;
  slots_.erase(std::exchange(latest_[account], id));
  slots_[id] = {id};
  waiting_bytes_ += size_of(order);
  orders_[id] = std::move(order);
  return id;
}

Trials::Order Trials::take(Id trial) {
  const std::lock_guard lock(mutex_);
  slots_.at(trial).is_taken = true;
  return orders_.at(trial);
}

void Trials::finish(Id trial, Report result) {
  const std::lock_guard lock(mutex_);
  waiting_bytes_ -= size_of(orders_.extract(trial).mapped());
  slots_.at(trial).result = std::move(result);
}

Trials::Slot Trials::find(Id account, Id trial) const {
  const std::lock_guard lock(mutex_);
  const Id* latest = find_id(latest_, account);
  if (latest == nullptr || *latest != trial || !slots_.contains(trial)) not_found("run");
  return slots_.at(trial);
}

}  // namespace judge
