#include "workers/remote_jobs.h"

#include <ranges>

#include "base/limits.h"

namespace judge {
namespace {

// A job that nobody has taken for so long, while a worker is idle or at all, may be lost. A second
// posting does no harm.
constexpr std::chrono::seconds kLostBesideIdle{6};
constexpr std::chrono::seconds kLostAnyway{15};

}  // namespace

void RemoteJobs::add(Ticket ticket, std::string pool, Needs needs, SteadyTime now) {
  pasts_.try_emplace(ticket);
  queue_posting(ticket, entries_[ticket] = {std::move(pool), std::move(needs)}, now);
}

void RemoteJobs::finish(Ticket ticket) {
  entries_.erase(ticket);
  pasts_.erase(ticket);
}

void RemoteJobs::queue_posting(Ticket ticket, Entry& entry, SteadyTime now) {
  entry.posted = now;
  if (!contains(unposted_, ticket)) unposted_.push_back(ticket);
}

std::optional<std::pair<std::string, talk::Posting>> RemoteJobs::next_posting() {
  while (!unposted_.empty()) {
    const auto found = entries_.find(unposted_.front());
    unposted_.pop_front();
    if (found == entries_.end() || found->second.holder) continue;
    const auto& [ticket, entry] = *found;
    return {{entry.pool, {server_, ticket, ++postings_, entry.needs.languages}}};
  }
  return std::nullopt;
}

void RemoteJobs::post_again(SteadyTime now) {
  for (auto& [ticket, entry] : entries_) {
    if (!entry.holder) queue_posting(ticket, entry, now);
  }
}

bool RemoteJobs::is_unable(const std::string& run, Ticket ticket, const Entry& entry) const {
  const Roster::Member* member = roster_.find(run);
  return pasts_.at(ticket).unable.contains(run) ||
         (member != nullptr && member->status.task_faults.contains(entry.needs.task));
}

// Where some machine is not known to be unable: its own pool, another, or else kLocalWorker. After
// a failure its own pool comes last, as a pool's machines are often copies of each other.
std::optional<std::string> RemoteJobs::hopeful_place(Ticket ticket, const Entry& entry) const {
  std::optional<std::string> own;
  std::optional<std::string> other;
  for (const auto& [run, member] : roster_.members()) {
    if (roster_.slots(member) > 0 && member.status.takes(entry.needs.languages) &&
        !is_unable(run, ticket, entry))
      (member.pool == entry.pool ? own : other) = member.pool;
  }
  if (!other && here_.slots > 0 && roster_.mode(kLocalWorker) == WorkerMode::kActive &&
      here_.takes(entry.needs.languages) && !is_unable(kLocalWorker, ticket, entry))
    other = kLocalWorker;
  const bool has_failed_in_pool = !entry.was_moved && !pasts_.at(ticket).failures.empty();
  return own && !(has_failed_in_pool && other) ? own : other;
}

talk::Order RemoteJobs::take(const talk::Taking& taking, SteadyTime now) {
  const auto found = entries_.find(taking.ticket);
  if (found == entries_.end() || defeat(taking.ticket)) return talk::Order::kDrop;
  Entry& entry = found->second;
  // The holder's own posting comes again only if the queue has given up on the holder.
  if (entry.holder && entry.holder->number != taking.number) return talk::Order::kDrop;
  entry.holder.reset();
  entry.posted = now;
  if (roster_.mode(taking.name) != WorkerMode::kActive) return talk::Order::kPass;
  if (is_unable(taking.run, taking.ticket, entry)) {
    const Roster::Member* member = roster_.find(taking.run);
    // In another pool it has a posting of its own, or gets one at the next review.
    if (const std::optional<std::string> place = hopeful_place(taking.ticket, entry))
      return member == nullptr || member->pool == *place ? talk::Order::kPass : talk::Order::kDrop;
  }
  entry.holder = taking;
  pasts_.at(taking.ticket).takers[taking.run] = taking.name;
  return talk::Order::kGo;
}

void RemoteJobs::give_back(const talk::Return& unjudged, SteadyTime now) {
  const std::optional<std::string> name = reporter(unjudged.ticket, unjudged.run);
  if (!name) return;  // It has been said before.
  Entry& entry = entries_.at(unjudged.ticket);
  if (entry.holder && entry.holder->run == unjudged.run) {
    entry.holder.reset();
    entry.posted = now;
  }
  Past& past = pasts_.at(unjudged.ticket);
  past.takers.erase(unjudged.run);
  if (unjudged.ending != talk::Ending::kFailed) return;
  past.failures.push_back({unjudged.run, *name, unjudged.fault, unjudged.is_workers_fault});
  past.unable.insert(unjudged.run);
}

bool RemoteJobs::seek_second_opinion(Ticket ticket, const std::string& run, SteadyTime now) {
  pasts_.at(ticket).unable.insert(run);
  if (!hopeful_place(ticket, entries_.at(ticket))) return false;
  give_back({.run = run, .ticket = ticket, .ending = talk::Ending::kGivenBack}, now);
  return true;
}

bool RemoteJobs::take_from_here(Ticket ticket, Needs needs, SteadyTime now) {
  pasts_[ticket].unable.insert(kLocalWorker);
  const std::optional<std::string> pool = hopeful_place(ticket, {.needs = needs});
  if (!pool) return false;
  add(ticket, *pool, std::move(needs), now);
  entries_.at(ticket).was_moved = true;
  return true;
}

std::optional<std::string> RemoteJobs::reporter(Ticket ticket, const std::string& run) const {
  if (!entries_.contains(ticket)) return std::nullopt;
  const auto& takers = pasts_.at(ticket).takers;
  const auto found = takers.find(run);
  if (found == takers.end() || roster_.mode(found->second) == WorkerMode::kDisabled)
    return std::nullopt;
  return found->second;
}

// A worker that comes back is forgiven, so trouble with the network defeats no job.
std::optional<RemoteJobs::Defeat> RemoteJobs::defeat(Ticket ticket) const {
  const Past& past = pasts_.at(ticket);
  std::vector<Failure> failures = past.failures;
  for (const auto& [run, name] : past.takers) {
    if (roster_.has_died(run)) failures.push_back({run, name, "it stopped, with the job in hand"});
  }
  if (failures.size() < limits::kWorkerTries) return std::nullopt;
  Strings told;
  std::set<std::string> sound_workers;
  for (const Failure& each : failures) {
    const std::string line = fmt::format("{}: {}", each.name, each.fault);
    if (!contains(told, line)) told.push_back(line);
    if (!each.is_workers_fault) sound_workers.insert(each.run);
  }
  const bool may_pass = sound_workers.size() < limits::kWorkerTries;
  return Defeat{fmt::format("workers failed {} times on it{}\n{}", failures.size(),
                            may_pass ? "" : ", so it is not tried again until it is rejudged",
                            join(told, "\n")),
                may_pass};
}

void RemoteJobs::check_holder(Ticket ticket, Entry& entry, SteadyTime now) {
  if (!entry.holder) return;
  const talk::Taking holder = *entry.holder;
  const Roster::Member* member = roster_.find(holder.run);
  const bool has_dropped_it = member != nullptr && member->status.beat > holder.beat &&
                              !contains(member->status.in_hand, job_name(server_, ticket));
  const bool is_disabled = roster_.mode(holder.name) == WorkerMode::kDisabled;
  if (member != nullptr && !has_dropped_it && !is_disabled) return;
  entry.holder.reset();
  if (member != nullptr) pasts_.at(ticket).takers.erase(holder.run);
  queue_posting(ticket, entry, now);  // A broker that has restarted has nothing to redeliver.
}

// Gives those that are for this machine.
std::vector<RemoteJobs::Ticket> RemoteJobs::move_from_unable(SteadyTime now) {
  std::vector<Ticket> for_here;
  for (auto& [ticket, entry] : entries_) {
    const auto is_unable_here = [&, &ticket = ticket, &entry = entry](const auto& each) {
      return each.second.pool == entry.pool && is_unable(each.first, ticket, entry);
    };
    if (entry.holder || std::ranges::none_of(roster_.members(), is_unable_here)) continue;
    const std::string place = hopeful_place(ticket, entry).value_or(entry.pool);
    if (place == kLocalWorker) {
      for_here.push_back(ticket);
    } else if (std::exchange(entry.pool, place) != place) {
      entry.was_moved = true;
      queue_posting(ticket, entry, now);
    }
  }
  for (const Ticket ticket : for_here) entries_.erase(ticket);
  return for_here;
}

RemoteJobs::Review RemoteJobs::review(SteadyTime now) {
  Review review;
  for (auto& [ticket, entry] : entries_) {
    check_holder(ticket, entry, now);
    if (entry.holder) continue;
    if (std::optional<Defeat> found = defeat(ticket)) review.given_up[ticket] = std::move(*found);
  }
  for (const auto& [ticket, why] : review.given_up) finish(ticket);
  review.for_here = move_from_unable(now);

  std::map<std::string, Pool> present = pools();
  std::map<std::string, int> held;
  for (const auto& [ticket, entry] : entries_) held[entry.pool] += entry.holder ? 1 : 0;
  for (auto& [ticket, entry] : entries_ | std::views::reverse) {
    if (entry.holder) continue;
    Pool& pool = present[entry.pool];
    const bool has_idle_worker = held[entry.pool] + pool.others < pool.slots;
    if (entry.was_moved ? pool.slots == 0 : pool.ours > pool.slots) {
      --pool.ours;
      review.returned.push_back(ticket);
    } else if (now - entry.posted > (has_idle_worker ? kLostBesideIdle : kLostAnyway)) {
      queue_posting(ticket, entry, now);
    }
  }
  for (const Ticket ticket : review.returned) entries_.erase(ticket);
  return review;
}

// None if its holder takes no more jobs.
const std::string* RemoteJobs::counted_pool(const Entry& entry) const {
  if (!entry.holder) return &entry.pool;
  const Roster::Member* member = roster_.find(entry.holder->run);
  if (member == nullptr || member->pool.empty()) return &entry.pool;
  return roster_.slots(*member) > 0 ? &member->pool : nullptr;
}

std::map<std::string, RemoteJobs::Pool> RemoteJobs::pools() const {
  std::map<std::string, Pool> pools;
  for (const auto& [run, member] : roster_.members()) {
    const int slots = roster_.slots(member);
    if (slots == 0) continue;
    Pool& pool = pools[member.pool];
    pool.example = &member.status;
    pool.slots += slots;
    for (const std::string& job : member.status.in_hand)
      pool.others += job.starts_with(server_) ? 0 : 1;
  }
  for (const auto& [ticket, entry] : entries_) {
    if (const std::string* pool = counted_pool(entry)) ++pools[*pool].ours;
  }
  return pools;
}

int RemoteJobs::slots() const {
  int slots = 0;
  for (const auto& [run, member] : roster_.members()) slots += roster_.slots(member);
  for (const auto& [ticket, entry] : entries_) slots += counted_pool(entry) == nullptr ? 1 : 0;
  return slots;
}

std::map<RemoteJobs::Ticket, std::string> RemoteJobs::holders() const {
  std::map<Ticket, std::string> names;
  for (const auto& [ticket, entry] : entries_) {
    if (entry.holder) names[ticket] = entry.holder->name;
  }
  return names;
}

}  // namespace judge
