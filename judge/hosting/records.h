#pragma once

#include <boost/json/object.hpp>

#include "hosting/problem_set.h"
#include "hosting/submissions.h"
#include "workers/status.h"

// What any server of submissions keeps, as plain values.
namespace judge {

struct Clarification {
  Id id = 0;
  Id from_team = 0;
  Id to_team = 0;
  Id reply_to = 0;
  std::string problem;
  std::string text;
  Instant time;
  bool is_marked_answered = false;  // by the jury, with no reply
};

struct Rejudging {
  enum class Status { kOpen, kApplied, kCancelled };

  Id id = 0;
  Instant time;
  SubmissionFilter asked;
  Status status = Status::kOpen;
  Id total = 0;
  Id spared = 0;  // submissions that fit, but whose verdicts were set by hand
};

// What is known of a problem whatever its folder now holds.
struct SealedProblem {
  std::string first_digest;  // which stands for the task that 0.1.0 judged by
  double score_cap = 0;      // what it was last worth before the results were final; 0 if unknown
};

struct LogEntry {
  std::string action;
  boost::json::object details;
  Id id = 0;
  Id account = 0;
  Instant time;
};

// A request that may come twice.
struct RequestKey {
  Id account = 0;
  std::string digest;  // of its Idempotency-Key
  std::string path;
};

// Who asks for a change.
struct Deed {
  Viewer by = kJuryViewer;
  std::optional<RequestKey> key;
};

// Records that are new or changed, to be written all or not at all.
struct SharedBatch {
  std::vector<Team> teams;
  std::vector<Account> accounts;
  std::map<std::string, Id> organizations;  // by name
  std::map<std::string, Id> divisions;
  std::vector<Rejudging> rejudgings;
  std::map<std::string, SealedProblem> sealed;
  WorkerModes worker_modes;

  // These stay on disk alone.
  std::vector<Submission> submissions;  // those that are not new were ignored, or count again
  std::vector<Submission> judged;       // each with the judgement that is new or has changed
  std::vector<Clarification> clarifications;
  ById<std::string> password_hashes;  // by account
  ById<FileTexts> files;              // by new submission
  ById<std::string> reports;          // by new judgement
  ById<std::string> hints;            // by judgement: the report of its reruns
  ById<ById<Id>> replaced;            // by rejudging: each submission, and the judgement it had
  std::optional<LogEntry> log;
  Id made = 0;  // what a repeated request is to be given

  bool changes_shared_records() const {
    return !teams.empty() || !accounts.empty() || !rejudgings.empty() || !sealed.empty() ||
           !worker_modes.empty();
  }
};

// Those that find the cause of a failure. Afterwards they use only the public tests.
enum class Reruns { kNone, kWithVerdict, kAfterwards };

// What is small enough to be held in memory. The rest is in History.
class SharedRecords {
 public:
  ById<Team> teams;
  ById<Account> accounts;
  std::map<std::string, Id> organizations;
  std::map<std::string, Id> divisions;
  ById<Rejudging> rejudgings;
  std::map<std::string, SealedProblem> sealed;
  WorkerModes worker_modes;

  virtual const ProblemSet& offered() const = 0;
  virtual bool stops_at_first_failure() const = 0;
  virtual Reruns reruns() const = 0;
  virtual bool is_final(const Submission& submission) const = 0;  // its result may not change
  // Whether its submissions may count, now or later.
  virtual bool may_count(Id team) const { return team == 0 || find_team(team) != nullptr; }
  virtual void require_changeable() const {}  // throws a Refusal if no result may

  // A failure of the machine is no result, unless the jury has waived it.
  bool needs_judging(const Submission& submission) const;
  // Its problem, or the rules, have changed in a way that could change its judgement.
  bool is_outdated(const Submission& submission) const;

  double score_cap(const std::string& problem) const;
  std::string username_of(Id account) const;  // empty for none
  WorkerMode worker_mode(const std::string& name) const;
  const Team* find_team(Id id) const;  // none if it has been removed

 protected:
  ~SharedRecords() = default;
  void apply(const SharedBatch& batch);
};

}  // namespace judge
