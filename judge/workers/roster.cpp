#include "workers/roster.h"

#include "base/limits.h"

namespace judge {

Roster::News Roster::update(Listing listing) {
  News news;
  for (auto& [run, status] : listing.workers) {
    const Member* known = find(run);
    dead_.erase(run);
    if (status.has_left) {
      if (members_.erase(run) > 0) news.left.push_back(status.name);
      continue;
    }
    if (known == nullptr || known->pool.empty()) news.joined.push_back(status.name);
    std::string pool = status.pool();
    Strings unlike;
    for (const auto& [id, rules] : rules_) {
      const auto found = status.languages.find(id);
      if (found == status.languages.end() || found->second.definition == rules) continue;
      status.languages.erase(found);
      unlike.push_back(id);
    }
    members_[run] = {std::move(status), std::move(pool), listing.began, std::move(unlike)};
  }
  std::erase_if(members_, [&](const auto& each) {
    const auto& [run, member] = each;
    if (member.seen >= listing.began) return false;
    // Without a whole listing, nobody knows whether it has died or we are cut off.
    if (!listing.is_whole) return listing.began - member.seen > kRedeliveryTime;
    dead_.insert(run);
    news.died.push_back(member.status.name);
    return true;
  });
  return news;
}

void Roster::meet(const std::string& run, const std::string& name, SteadyTime now) {
  dead_.erase(run);
  members_.try_emplace(run, Member{{.name = name, .release = this_release()}}).first->second.seen =
      now;
}

const Roster::Member* Roster::find(const std::string& run) const {
  const auto found = members_.find(run);
  return found != members_.end() ? &found->second : nullptr;
}

WorkerMode Roster::mode(const std::string& name) const {
  const auto found = modes_.find(name);
  return found != modes_.end() ? found->second : WorkerMode::kActive;
}

Strings Roster::refused() const {
  Strings names;
  for (const auto& [name, mode] : modes_) {
    if (mode != WorkerMode::kActive) names.push_back(name);
  }
  return names;
}

int Roster::slots(const Member& member) const {
  const bool is_active = mode(member.status.name) == WorkerMode::kActive;
  return is_active ? std::clamp(member.status.slots, 0, limits::kJobs) : 0;
}

}  // namespace judge
