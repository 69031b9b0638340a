#include "hosting/fair_queue.h"

namespace judge {

FairQueue::Lane& FairQueue::lane_of(const Ticket& ticket) {
  if (ticket.kind == Ticket::Kind::kHints) return lanes_[kHintsLane];
  return lanes_[ticket.kind == Ticket::Kind::kRejudge ? kRejudgingLane : ticket.team];
}

// Returns false unless the submission is waiting or running.
bool FairQueue::start_afresh(const Ticket& ticket) {
  const auto is_same = [&](const Ticket& other) {
    return other.kind == Ticket::Kind::kSubmission && other.subject == ticket.subject;
  };
  std::erase_if(delayed_, [&](const auto& each) { return is_same(each.second); });
  Ticket* twin = nullptr;
  for (auto& [turn, other] : running_) twin = is_same(other) ? &other : twin;
  for (Ticket& other : lane_of(ticket).tickets) twin = is_same(other) ? &other : twin;
  if (twin != nullptr) twin->failures = 0;
  return twin != nullptr;
}

void FairQueue::push(Ticket ticket) {
  ticket.since = now();
  const std::lock_guard lock(mutex_);
  if (ticket.kind == Ticket::Kind::kSubmission && start_afresh(ticket)) return;
  std::deque<Ticket>& tickets = lane_of(ticket).tickets;
  // Someone is watching a trial, and it takes one run.
  const bool is_trial = ticket.kind == Ticket::Kind::kTrial;
  tickets.insert(is_trial ? std::ranges::find(tickets, 0, &Ticket::turn) : tickets.end(), ticket);
  changed_.notify_all();
}

void FairQueue::hurry(const Ticket& hints) {
  const auto is_same = [&](const Ticket& other) {
    return other.kind == hints.kind && other.subject == hints.subject;
  };
  const std::lock_guard lock(mutex_);
  if (std::ranges::any_of(running_, [&](const auto& each) { return is_same(each.second); })) return;
  std::deque<Ticket>& tickets = lane_of(hints).tickets;
  std::erase_if(tickets, is_same);
  tickets.emplace_front(hints).since = now();
  changed_.notify_all();
}

void FairQueue::resize(int workers) {
  const std::lock_guard lock(mutex_);
  workers_ = workers;
  changed_.notify_all();
}

std::optional<Ticket> FairQueue::take_next(const CanStart& can_start) {
  while (!delayed_.empty() && delayed_.begin()->first <= Clock::now()) {
    const Ticket due = delayed_.extract(delayed_.begin()).mapped();
    lane_of(due).tickets.push_back(due);
  }
  if (std::ssize(running_) - lanes_[kHintsLane].running >= workers_) return std::nullopt;
  std::map<std::tuple<std::string_view, std::string_view, Ticket::Kind>, bool> answers;
  const auto is_startable = [&](const Ticket& ticket) {
    const auto [known, is_new] =
        answers.try_emplace({ticket.problem, ticket.language, ticket.kind});
    if (is_new) known->second = can_start(ticket);
    return known->second;
  };
  const auto claim = [&](const Lane& lane) {
    const Ticket& first = lane.tickets.front();
    const bool is_owed_a_turn = first.turn != 0 && is_startable(first);  // It was handed back.
    return std::tuple(!is_owed_a_turn, lane.running, lane.last_turn, first.since, first.subject);
  };
  Lane* best = nullptr;
  std::deque<Ticket>::iterator chosen;
  const auto consider = [&](Lane& lane, int most_at_once) {
    if (lane.tickets.empty() || lane.running >= std::max(1, most_at_once)) return;
    if (best != nullptr && claim(*best) <= claim(lane)) return;
    const auto found = std::ranges::find_if(lane.tickets, is_startable);
    if (found != lane.tickets.end()) std::tie(best, chosen) = std::pair(&lane, found);
  };
  for (auto& [team, lane] : lanes_) {
    if (team >= 0) consider(lane, workers_ / 2);
  }
  if (best == nullptr) consider(lanes_[kRejudgingLane], workers_ * 3 / 4);
  if (best == nullptr) consider(lanes_[kHintsLane], 1 + workers_ / 4);
  if (best == nullptr) return std::nullopt;
  Ticket ticket = *chosen;
  best->tickets.erase(chosen);
  ticket.since = now();
  best->last_turn = ++turns_;
  if (ticket.turn == 0) ticket.turn = turns_;
  ++best->running;
  return running_[ticket.turn] = ticket;
}

std::optional<Ticket> FairQueue::take(const CanStart& can_start) {
  std::unique_lock lock(mutex_);
  while (!is_closed_) {
    if (std::optional<Ticket> ticket = take_next(can_start)) return ticket;
    if (delayed_.empty()) {
      changed_.wait(lock);
    } else {
      changed_.wait_until(lock, Clock::time_point(delayed_.begin()->first));
    }
  }
  return std::nullopt;
}

std::optional<Ticket> FairQueue::running(Id turn) const {
  const std::lock_guard lock(mutex_);
  const Ticket* ticket = find_id(running_, turn);
  return ticket != nullptr ? std::optional(*ticket) : std::nullopt;
}

Ticket FairQueue::release(Id turn) {
  Ticket ticket = running_.at(turn);
  running_.erase(turn);
  --lane_of(ticket).running;
  ticket.since = now();
  ticket.turn = 0;
  changed_.notify_all();
  return ticket;
}

void FairQueue::finish(Id turn) {
  const std::lock_guard lock(mutex_);
  release(turn);
}

void FairQueue::put_back(Id turn) {
  const std::lock_guard lock(mutex_);
  const Ticket ticket = release(turn);
  lane_of(ticket).tickets.push_front(ticket);
}

void FairQueue::hand_back(Id turn) {
  const std::lock_guard lock(mutex_);
  const Ticket ticket = running_.at(turn);
  release(turn);
  lane_of(ticket).tickets.push_front(ticket);
}

void FairQueue::fail(Id turn, std::span<const Span> delays) {
  const std::lock_guard lock(mutex_);
  Ticket ticket = release(turn);
  if (ticket.failures >= delays.size()) return;
  const Span delay = delays[ticket.failures++];
  delayed_.emplace(Clock::now() + delay, ticket);
}

void FairQueue::close() {
  const std::lock_guard lock(mutex_);
  is_closed_ = true;
  changed_.notify_all();
}

std::size_t FairQueue::waiting(Id team) const {
  const std::lock_guard lock(mutex_);
  const Lane* lane = find_id(lanes_, team);
  return lane != nullptr ? lane->tickets.size() : 0;
}

void FairQueue::visit_waiting(const std::function<void(const Ticket&)>& visit) const {
  for (const auto& [team, lane] : lanes_) {
    if (team != kHintsLane) std::ranges::for_each(lane.tickets, visit);
  }
  for (const auto& [due, ticket] : delayed_) {
    if (ticket.failures <= kQuietRetries) visit(ticket);  // The others have a JE meanwhile.
  }
}

FairQueue::Load FairQueue::load() const {
  const std::lock_guard lock(mutex_);
  Load load;
  for (const auto& [turn, ticket] : running_) load.running.push_back(ticket);
  visit_waiting([&](const Ticket& ticket) {
    ++load.waiting;
    load.oldest = std::min(load.oldest.value_or(ticket.since), ticket.since);
  });
  return load;
}

std::vector<Ticket> FairQueue::longest_waiting(std::size_t most) const {
  const std::lock_guard lock(mutex_);
  std::vector<const Ticket*> all;
  visit_waiting([&](const Ticket& ticket) { all.push_back(&ticket); });
  const auto end = all.begin() + static_cast<std::ptrdiff_t>(std::min(most, all.size()));
  std::ranges::partial_sort(all, end, {}, [](const Ticket* each) {
    return std::tuple(each->kind == Ticket::Kind::kRejudge, each->since, each->subject);
  });
  std::vector<Ticket> first;
  std::transform(all.begin(), end, std::back_inserter(first), [](auto* each) { return *each; });
  return first;
}

}  // namespace judge
