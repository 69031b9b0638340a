#include "workers/presence.h"

namespace judge {

Roster::Listing Presence::renew(const ServerStatus& status) {
  // By then each worker has reconnected, and has renewed its entry.
  constexpr auto kSettlingTime = 3 * kBeatInterval;
  Roster::Listing listing{.began = std::chrono::steady_clock::now()};
  try {
    broker_.connect();
    const Strings keys = broker_.keys(">");
    const bool has_lost_entries =
        std::exchange(epoch_, broker_.epoch()) != broker_.epoch() || !contains(keys, key_);
    if (has_lost_entries) sound_since_ = listing.began;
    std::string text = talk::write(status);
    if (has_lost_entries || text != said_ || listing.began - said_at_ >= kBeatInterval) {
      broker_.put(key_, text);
      said_ = std::move(text);
      said_at_ = listing.began;
    }
    listing.workers = read_statuses<WorkerStatus>(broker_, keys, talk::kWorkerKey);
    listing.is_whole = listing.began - sound_since_ > kSettlingTime;
    fault_.clear();
  } catch (const std::runtime_error& error) {
    fault_ = error.what();
    sound_since_ = std::chrono::steady_clock::now();
  }
  return listing;
}

void Presence::leave(ServerStatus status) try {
  status.has_left = true;
  if (fault_.empty()) broker_.put(key_, talk::write(status));
} catch (const BrokerDown&) {
  return;  // Its entry will expire.
}

}  // namespace judge
