#pragma once

#include <limits>

#include "hosting/database.h"

namespace judge {

// The ids above `after` and below `before`, and at most `limit` of them.
struct IdRange {
  static constexpr Id kNoEnd = std::numeric_limits<Id>::max();

  Id after = 0;
  Id before = kNoEnd;
  Id limit = kNoEnd;
  bool newest_first = false;
};

struct LastIds {
  Id submission = 0;
  Id judgement = 0;
  Id clarification = 0;
};

// All that grows while a server runs. It is read from the database when asked for. Thread-safe.
class History {
 public:
  // It may not use the history. The subtasks' scores are left out unless asked for.
  using Visit = std::function<void(Submission&)>;

  explicit History(const Database& database) : database_(database) {}

  LastIds last_ids() const;

  std::optional<Submission> submission(Id id) const;
  std::vector<Submission> submissions(const SubmissionFilter& filter, const IdRange& range) const;
  void visit_submissions(const SubmissionFilter& filter, bool with_subtasks,
                         const Visit& visit) const;
  std::vector<Submission> unjudged() const;             // and those on which the machine failed
  std::map<std::string, Id> judged_by_workers() const;  // how many current judgements each has
  std::vector<Submission> judge_errors() const;

  // These give each submission with that judgement, current or not. The range is of judgements.
  std::optional<Submission> judgement(Id id) const;
  std::vector<Submission> judgements(const SubmissionFilter& filter, const IdRange& range) const;
  std::vector<Submission> judgements_in(Id rejudging) const;

  ById<Id> replaced_in(Id rejudging) const;  // each of its submissions, and the judgement it had

  FileTexts files(Id submission) const;
  std::string stored_report(Id judgement) const;
  Report report(Id judgement) const;
  std::optional<std::vector<Hint>> later_hints(Id judgement) const;  // once its reruns are done

  std::optional<Clarification> clarification(Id id) const;
  std::vector<Clarification> clarifications(const IdRange& range) const;

  std::vector<LogEntry> log(const IdRange& range) const;

 private:
  const Database& database_;
};

}  // namespace judge
