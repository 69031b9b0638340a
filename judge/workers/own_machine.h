#pragma once

#include "jobs/local_dispatcher.h"
#include "workers/roster.h"

namespace judge {

// The server's own machine as one of its fleet, and the jobs that it has. Until it is started it
// has no slots. Only judges(), receive() and close() are thread-safe.
class OwnMachine {
 public:
  using Ticket = Dispatcher::Ticket;
  using Versions = std::map<std::string, std::string>;  // by language id

  explicit OwnMachine(const Roster& roster) : roster_(roster) {}

  void start(const Executor& executor);
  bool judges() const { return dispatcher_.has_value(); }

  const WorkerStatus& status() const { return status_; }
  void add_languages(std::map<std::string, InstalledLanguage> installed);
  void note_examination(const Versions& versions, double work_ms);

  int slots() const;  // once it is drained, those that are still busy
  bool can_judge(const Strings& languages) const { return judges() && status_.takes(languages); }
  bool accepts(const Strings& languages) const { return is_active() && can_judge(languages); }
  bool has_room(const Strings& languages) const;
  bool has_background_job() const { return !background_jobs_.empty(); }
  void add_holdings(std::map<Ticket, std::string>& holders) const;

  void send(Ticket ticket, Job job);
  std::optional<Dispatcher::Delivery> receive() { return dispatcher_.value().receive(); }
  std::optional<Job> finish(Ticket ticket);  // gives the job back, unless it was in the background
  void close();

 private:
  bool is_active() const { return roster_.mode(kLocalWorker) == WorkerMode::kActive; }

  const Roster& roster_;
  std::optional<LocalDispatcher> dispatcher_;
  WorkerStatus status_;
  std::map<Ticket, Job> jobs_;
  std::set<Ticket> background_jobs_;
};

}  // namespace judge
