#pragma once

#include "course/marks.h"
#include "hosting/keeper.h"

namespace judge {

// The course at one moment, and what one viewer may see of it. It holds no lock. What is not there,
// or is hidden from the viewer, is thrown as a Refusal.
struct CourseView {
  const Database& database;
  const History& history;
  std::shared_ptr<const CourseRecords> kept;
  const CourseRecords& records;
  Instant time;
  Viewer viewer;

  bool is_staff() const { return viewer.is_jury(); }
  bool sees(const Assignment& assignment) const;
  bool sees_problem(const std::string& id) const;
  bool sees_results(const Assignment& assignment) const;  // of the hidden tests
  bool sees_marks_by_hand(const Assignment& assignment) const {
    return is_staff() || assignment.is_released;
  }
  bool sees_others_code(const Assignment& assignment) const;
  bool sees_others_marks(const Assignment& assignment) const;

  const Assignment& assignment(const std::string& id) const;
  const Enrolment& student(const std::string& id) const;  // for staff, or the viewer's own
  Submission readable_submission(Id id) const;

  std::vector<Submission> attempts(const Assignment& assignment, Id team) const;
  Standing standing(const Assignment& assignment, Id team) const;  // with all marks by hand

  // Of each student, dropped or not, by team. Results `instead` stand in for submissions' own.
  ById<Standing> standings(const Assignment& assignment, const ById<Judgement>& instead = {}) const;
};

// The course's records, which are on disk before anyone learns of a change. With each change it
// writes what that does to the marks. Thread-safe.
class CourseLedger final : public RecordKeeper {
 public:
  // Reads the problems, with their tasks. It is given those that are assigned, and the last setup.
  using LoadSetup = std::function<CourseSetup(const Strings& assigned, const ProblemSet& earlier)>;

  // A server that may be running learns of the changes of any other than itself.
  CourseLedger(Database& database, LoadSetup load_setup, bool is_server);

  CourseView view(const Viewer& viewer) const;

  // As the contest's Ledger::write().
  Id write(const Deed& deed, const std::function<void(const CourseView&, CourseBatch&)>& decide);

  // Reads the folder again. Writers wait only for its result.
  void reload(const Deed& deed, const std::optional<LogEntry>& log);

  // Takes in what a command has changed meanwhile. Returns whether there was anything.
  bool catch_up();

  std::shared_ptr<const SharedRecords> shared_records() const override { return records(); }
  const History& history() const override { return history_; }
  Id write_shared(const Deed& deed, const Decide& decide) override;

 private:
  std::shared_ptr<const CourseRecords> records() const;
  void publish(std::shared_ptr<const CourseRecords> next);
  void load_all();

  Database& database_;
  History history_;
  LoadSetup load_setup_;
  bool is_server_;
  std::atomic<Id> edition_ = 0;
  std::mutex reloading_;
  std::mutex writing_;
  mutable std::mutex swapping_;
  std::shared_ptr<const CourseRecords> records_;
};

}  // namespace judge
