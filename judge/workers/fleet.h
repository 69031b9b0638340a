#pragma once

#include "engine/executor.h"
#include "jobs/dispatcher.h"
#include "workers/access.h"
#include "workers/fairness.h"
#include "workers/language_rules.h"

namespace judge {

// Judges on a broker's workers, and perhaps on this machine too. Its tasks must be sealed.
class Fleet : public Dispatcher {
 public:
  using Tell = std::function<void(const std::string&)>;

  struct Options {
    BrokerAccess access;
    std::string name;               // for workers' owners to read
    std::optional<Executor> local;  // if this machine judges
    bool waits_for_broker = true;   // or else one that cannot be reached now is an InputError
    Tell warn;
    Tell tell;            // who comes and goes
    LanguageRules rules;  // A worker gets no jobs in a language for which it has others.
  };

  struct Machine {
    WorkerStatus status;
    WorkerMode mode = WorkerMode::kActive;
    bool has_tasks = false;  // all that are offered
    Strings unlike;          // see Roster::Member
  };

  struct Survey {
    std::string broker;
    bool is_connected = false;
    std::vector<Machine> machines;  // this one first, and the others by name
    double usual_work_ms = 0;
    std::map<Ticket, std::string> holders;  // their names
    std::vector<WorkerWarning> warnings;

    bool can_judge(const Strings& languages) const;  // once some machine is free
  };

  // For workers to fetch ahead of need. `languages` are those that submissions may be in.
  virtual void offer(const std::vector<Task>& tasks, const Strings& languages) = 0;
  virtual void set_modes(WorkerModes modes) = 0;
  virtual Survey survey() const = 0;

  virtual bool is_local() const = 0;  // whether this machine judges at all
  virtual bool judges_here(const Strings& languages) const = 0;

  // False if there are workers that can judge it, and all have other toolchains.
  virtual bool may_have_toolchain(const Job& job, const std::string& identity) const = 0;
};

// Throws InputError if the broker refuses us, or is not the one that was meant.
std::unique_ptr<Fleet> make_fleet(Fleet::Options options);

}  // namespace judge
