#pragma once

#include <condition_variable>
#include <deque>
#include <span>

#include "hosting/records.h"

namespace judge {

// A submission is JE once the machine has failed it so often, until a later try succeeds.
inline constexpr std::size_t kQuietRetries = 2;

struct Ticket {
  enum class Kind { kSubmission, kRejudge, kTrial, kHints };

  Kind kind = Kind::kSubmission;
  Id team = 0;
  Id subject = 0;  // a submission, or a trial
  Id rejudging = 0;
  std::string problem;  // these two say which machines can judge it
  std::string language;
  std::size_t failures = 0;  // of the machine, so far
  Instant since;             // when it was queued, and then when it was taken
  Id turn = 0;               // names it from when it is taken
};

inline Ticket ticket_for(const Submission& submission, Id rejudging = 0) {
  return {rejudging != 0 ? Ticket::Kind::kRejudge : Ticket::Kind::kSubmission,
          submission.team,
          submission.id,
          rejudging,
          submission.problem,
          submission.language};
}

// Teams take turns, and none holds more than half of the workers, so a flood delays only its
// sender. Rejudging gets only workers that no team wants, and leaves a quarter of them free.
// Reruns for hints come last, and are not counted against the workers. Thread-safe.
class FairQueue {
 public:
  // Must give the same for tickets of one problem, language and kind.
  using CanStart = std::function<bool(const Ticket&)>;

  struct Load {
    std::size_t waiting = 0;
    std::optional<Instant> oldest;
    std::vector<Ticket> running;
  };

  explicit FairQueue(int workers) : workers_(workers) {}

  void resize(int workers);  // also whenever a ticket may have become able to start

  // A submission that is here already is not added again, but its failures are forgotten.
  void push(Ticket ticket);
  void hurry(const Ticket& hints);  // adds it, or moves it to the front

  // Waits until there is a ticket and a worker for it. Gives none once the queue is closed.
  std::optional<Ticket> take(const CanStart& can_start = [](const Ticket&) { return true; });
  std::optional<Ticket> running(Id turn) const;
  void finish(Id turn);
  void put_back(Id turn);   // to be done afresh
  void hand_back(Id turn);  // not done, so it keeps its name, and goes before other teams
  // It waits for the next of the delays, and is finished when they are used up.
  void fail(Id turn, std::span<const Span> delays);
  void close();

  std::size_t waiting(Id team) const;
  Load load() const;
  std::vector<Ticket> longest_waiting(std::size_t most) const;  // rejudges last

 private:
  using Clock = std::chrono::steady_clock;

  struct Lane {
    std::deque<Ticket> tickets;
    int running = 0;
    Id last_turn = 0;
  };

  static constexpr Id kRejudgingLane = -1;
  static constexpr Id kHintsLane = -2;

  Lane& lane_of(const Ticket& ticket);
  bool start_afresh(const Ticket& ticket);
  std::optional<Ticket> take_next(const CanStart& can_start);
  void visit_waiting(const std::function<void(const Ticket&)>& visit) const;
  Ticket release(Id turn);

  int workers_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  ById<Lane> lanes_;
  std::multimap<Clock::time_point, Ticket> delayed_;
  ById<Ticket> running_;  // by turn
  Id turns_ = 0;
  bool is_closed_ = false;
};

}  // namespace judge
