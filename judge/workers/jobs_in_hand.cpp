#include "workers/jobs_in_hand.h"

#include "base/thread_pool.h"

namespace judge {

JobsInHand::JobsInHand(Broker& broker)
    : broker_(broker), marker_(std::bind_front(&JobsInHand::keep_marking, this)) {}

void JobsInHand::keep_marking(const std::stop_token& stop) {
  while (pause_for(kBeatInterval, stop)) {
    std::unique_lock lock(mutex_);
    const std::map<std::string, Broker::Message> present = postings_;
    lock.unlock();
    for (const auto& [job, posting] : present) broker_.mark(posting, Broker::Mark::kInProgress);
  }
}

std::optional<std::uint64_t> JobsInHand::add(const std::string& job, Broker::Message posting) {
  const std::lock_guard lock(mutex_);
  return postings_.emplace(job, std::move(posting)).second ? std::optional(beat_) : std::nullopt;
}

void JobsInHand::remove(const std::string& job) {
  const std::lock_guard lock(mutex_);
  postings_.erase(job);
}

void JobsInHand::describe(WorkerStatus& status) {
  const std::lock_guard lock(mutex_);
  status.beat = ++beat_;
  for (const auto& [job, posting] : postings_) status.in_hand.push_back(job);
}

}  // namespace judge
