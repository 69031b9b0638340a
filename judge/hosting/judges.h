#pragma once

#include <thread>

#include "engine/executor.h"
#include "hosting/fair_queue.h"
#include "hosting/keeper.h"
#include "hosting/recording.h"
#include "hosting/trials.h"
#include "workers/fleet.h"

namespace judge {

struct JudgingTools {
  Executor executor;  // of this machine, for building the problems' programs
  Dispatcher& dispatcher;
  Cache::Warn warn;        // tells the organiser
  Fleet* fleet = nullptr;  // the dispatcher, if it has a broker

  bool is_local() const { return fleet == nullptr || fleet->is_local(); }
  void require_language(const Language& language, bool is_listed) const;  // see RequireInstalled
};

// Feeds the dispatcher from the queue, and records each report once. It starts with whatever the
// records show to be unjudged, so nothing else need be known after a crash.
class Judges {
 public:
  Judges(RecordKeeper& keeper, Trials& trials, JudgingTools tools);
  ~Judges();

  FairQueue& queue() { return queue_; }
  const JudgingTools& tools() const { return tools_; }

  // Queues each submission that has no result, or only a failure of the machine.
  void queue_unjudged();

  void offer_problems();  // to the workers

  // The same. It also builds each checker and interactor that this machine will use, and says which
  // fail.
  Strings prepare_problems();

  void ask_for_hints(const Submission& submission);  // someone is waiting for them

  void follow_worker_modes();  // after they have changed in the records
  Fleet::Survey survey() const;
  Strings languages_for(const Ticket& ticket) const;

  // A failure of the machine, such as a full disk. It is shown for a minute.
  void note_fault(const std::string& fault);

  Strings faults() const;  // what is wrong just now

 private:
  // A submission's report, on its way into the records.
  struct Result {
    Ticket ticket;
    Report report;
  };

  Strings build_juries();
  void make_head_starts();
  bool judges_here(const Strings& languages) const;
  void collect_deliveries();
  std::vector<Dispatcher::Delivery> take_collected();
  void receive(std::vector<Dispatcher::Delivery> deliveries);
  void send(const Ticket& ticket);
  void take_in(const Ticket& ticket, Report report, bool has_been_retried,
               std::vector<Result>& to_record);
  void record_hints(const Ticket& ticket, const Report& report);
  void record(const std::vector<Result>& results);
  void conclude(const Ticket& ticket, const Report& report);
  void keep_trying(const std::function<void()>& work);

  RecordKeeper& keeper_;
  Trials& trials_;
  JudgingTools tools_;
  FairQueue queue_;
  mutable std::mutex mutex_;
  std::condition_variable stopping_;
  bool is_stopping_ = false;
  std::condition_variable has_collected_;
  std::vector<Dispatcher::Delivery> collected_;
  bool is_collecting_ = true;
  std::string last_fault_;
  Instant last_fault_expires_;
  Strings jury_faults_;
  std::vector<std::jthread> threads_;
};

}  // namespace judge
