#pragma once

#include <deque>

#include "workers/messages.h"
#include "workers/roster.h"

namespace judge {

// The jobs that a server has put in the broker's queue, and who has each. The queue moves a job on
// from a worker that falls silent. This counts the failures, and makes up for what the queue loses.
class RemoteJobs {
 public:
  using Ticket = std::uint64_t;

  struct Pool {
    const WorkerStatus* example = nullptr;
    int slots = 0;
    int ours = 0;    // jobs that wait for it, or are in its hands
    int others = 0;  // those of other servers in its hands
  };

  struct Defeat {
    std::string fault;
    bool may_pass = false;  // the workers may be to blame, and not the job
  };

  // These jobs are no longer here.
  struct Review {
    std::vector<Ticket> returned;  // their pools have too few workers left
    std::vector<Ticket> for_here;  // their workers cannot judge them, and this machine may
    std::map<Ticket, Defeat> given_up;
  };

  struct Needs {
    Strings languages;
    std::string task;  // its digest
  };

  // `here` is this machine, with no slots if it does not judge.
  RemoteJobs(std::string server, const Roster& roster, const WorkerStatus& here)
      : server_(std::move(server)), roster_(roster), here_(here) {}

  void add(Ticket ticket, std::string pool, Needs needs, SteadyTime now);
  void finish(Ticket ticket);

  // A pool, and what to post there.
  std::optional<std::pair<std::string, talk::Posting>> next_posting();
  bool has_postings() const { return !unposted_.empty(); }
  void post_again(SteadyTime now);  // all that nobody has, as the queue may have been lost

  talk::Order take(const talk::Taking& taking, SteadyTime now);
  void give_back(const talk::Return& unjudged, SteadyTime now);

  // A machine has said that the problem is at fault, as when its checker does not compile there.
  // These return true if another machine is to try, and false if none is left.
  bool seek_second_opinion(Ticket ticket, const std::string& run, SteadyTime now);
  bool take_from_here(Ticket ticket, Needs needs, SteadyTime now);

  // The name of a worker whose report on the job would count.
  std::optional<std::string> reporter(Ticket ticket, const std::string& run) const;

  Review review(SteadyTime now);

  std::map<std::string, Pool> pools() const;
  int slots() const;  // with those of workers that are finishing their last jobs
  std::map<Ticket, std::string> holders() const;  // by name

 private:
  struct Entry {
    std::string pool;
    Needs needs;
    SteadyTime posted;  // or when it was last in hand
    std::optional<talk::Taking> holder;
    bool was_moved = false;  // to a pool that may be full, where it waits
  };

  struct Failure {
    std::string run;
    std::string name;
    std::string fault;
    bool is_workers_fault = false;
  };

  // It outlasts a job's return, so that a job which kills its only worker does not circle.
  struct Past {
    std::map<std::string, std::string> takers;  // names by run, of those that never gave it back
    std::vector<Failure> failures;
    std::set<std::string> unable;  // the runs that failed or blamed the problem, and kLocalWorker
  };

  void queue_posting(Ticket ticket, Entry& entry, SteadyTime now);
  void check_holder(Ticket ticket, Entry& entry, SteadyTime now);
  bool is_unable(const std::string& run, Ticket ticket, const Entry& entry) const;
  std::optional<std::string> hopeful_place(Ticket ticket, const Entry& entry) const;
  std::vector<Ticket> move_from_unable(SteadyTime now);
  std::optional<Defeat> defeat(Ticket ticket) const;
  const std::string* counted_pool(const Entry& entry) const;

  std::string server_;
  const Roster& roster_;
  const WorkerStatus& here_;
  std::map<Ticket, Entry> entries_;
  std::map<Ticket, Past> pasts_;
  std::deque<Ticket> unposted_;
  std::uint64_t postings_ = 0;
};

}  // namespace judge
