#pragma once

#include "course/ledger.h"
#include "hosting/host.h"

namespace judge {

// A running course, and what its students do. Thread-safe. Here and in the staff's actions, the
// caller sees to it that the role is right; what the rules do not allow is thrown as a Refusal, and
// bad input as InputError.
class Course final : public Host {
 public:
  Course(Path folder, JudgingTools tools);

  const Path& folder() const { return folder_; }
  CourseLedger& ledger() { return ledger_; }
  RecordKeeper& keeper() override { return ledger_; }
  Logins& logins() override { return logins_; }
  Receipts& receipts() override { return receipts_; }
  Judges& judges() override { return judges_; }
  Trials& trials() override { return trials_; }

  void examine_for(const Viewer& viewer, Upload& upload, Instant arrival) const override;
  Id hand_in(const Deed& deed, Upload upload, Instant arrival);

  // A student's question about an assignment, or the staff's word to `team`.
  Id send_message(const Deed& deed, const std::string& assignment, Id team,
                  const std::string& text);

  // Takes in the edits to the folder. Returns what is wrong with the problems.
  Strings reload(const Deed& deed, const std::optional<LogEntry>& log);
  void catch_up();  // with `course assign`

 private:
  Path folder_;
  Database database_;
  CourseLedger ledger_;
  Logins logins_;
  Receipts receipts_;
  Trials trials_;
  Throttle asking_{limits::kPostRate, "questions"};
  Judges judges_;
};

}  // namespace judge
