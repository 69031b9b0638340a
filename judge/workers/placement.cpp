#include "workers/placement.h"

namespace judge {

// An idle worker comes first, to keep the pages quick. Then this machine, and then a pool that
// other servers are keeping busy. Of idle pools, that with fewer languages is the less missed.
std::optional<std::string> place_for(const RemoteJobs& remote, const OwnMachine& own,
                                     const Strings& languages) {
  std::optional<std::string> best;
  std::pair<bool, std::size_t> best_rank;
  for (const auto& [name, pool] : remote.pools()) {
    if (pool.ours >= pool.slots || !pool.example->takes(languages)) continue;
    const std::pair rank(pool.ours + pool.others >= pool.slots, pool.example->languages.size());
    if (!best || rank < best_rank) std::tie(best, best_rank) = std::pair(name, rank);
  }
  const bool is_idle = best && !best_rank.first;
  return !is_idle && own.has_room(languages) ? kLocalWorker : best;
}

// A pool keeps half of its slots for verdicts. One that has only one lends it if nothing else can.
std::optional<std::string> background_place_for(const RemoteJobs& remote, const OwnMachine& own,
                                                const Strings& languages) {
  const bool can_stay = own.accepts(languages);
  for (const auto& [name, pool] : remote.pools()) {
    const int spare = pool.slots == 1 && !can_stay ? 1 : pool.slots / 2;
    if (pool.ours + pool.others < spare && pool.example->takes(languages)) return name;
  }
  return can_stay && !own.has_background_job() ? std::optional(kLocalWorker) : std::nullopt;
}

}  // namespace judge
