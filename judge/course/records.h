#pragma once

#include "classroom/gradebook.h"
#include "course/assignment.h"
#include "course/settings.h"

// What a course adds to the shared records. A student is a team with one account, an assistant is
// a judge, and the teacher is the admin.
namespace judge {

// What the roster says of a student, besides the name.
struct Enrolment {
  Id team = 0;
  Id account = 0;
  std::string id;  // the school's, and the username
  std::string section;
  std::string email;
  std::string moodle_id;  // these three are what the platforms' imports go by
  std::string canvas_id;
  std::string login;

  bool operator==(const Enrolment&) const = default;
};

// One student's marks by hand on one assignment.
struct Marking {
  std::string assignment;
  Id team = 0;
  Id version = 0;                        // 0 until it is first saved
  std::map<std::string, double> rubric;  // by item
  std::string adjustment;                // such as 85, +2 or -10%
  std::string feedback;
  bool is_done = false;
  Id marker = 0;
  Instant time;
  std::map<std::string, Id> counted;  // the attempts that the marker saw, by problem
};

struct LineComment {
  Id id = 0;
  Id submission = 0;
  std::string file;
  Id line = 0;
  std::string text;  // none to remove it
  Id version = 0;
  Id author = 0;
  Instant time;
};

struct MarkChange {
  Id team = 0;
  std::string assignment;
  Instant time;
  Id account = 0;
  std::string cause;  // docs/course-api.md lists them
  Id submission = 0;
  std::optional<double> before;
  std::optional<double> after;
};

using WorkKey = std::pair<std::string, Id>;  // an assignment and a team

struct CourseBatch : SharedBatch {
  std::optional<CourseSetup> setup;
  std::vector<Enrolment> students;
  std::vector<Assignment> assignments;
  Strings removed_assignments;
  std::map<WorkKey, Extension> extensions;

  // These stay on disk alone.
  std::vector<Marking> markings;
  std::optional<LineComment> comment;
  std::vector<MarkChange> mark_changes;  // which the ledger works out

  bool changes_records() const {
    return changes_shared_records() || setup || !students.empty() || !assignments.empty() ||
           !removed_assignments.empty() || !extensions.empty();
  }
};

class CourseRecords final : public SharedRecords {
 public:
  std::shared_ptr<const CourseSetup> setup;
  ById<Enrolment> students;               // by team, with those who were dropped
  std::map<std::string, Id> teams_by_id;  // in lower case
  std::vector<Assignment> assignments;    // by deadline, and practice last
  std::map<WorkKey, Extension> extensions;

  void apply(const CourseBatch& batch);

  const CourseSettings& settings() const { return setup->settings; }
  const Assignment* find_assignment(std::string_view id) const { return with_id(assignments, id); }
  const Enrolment* find_student(const std::string& id) const;
  Extension extension_of(const Assignment& assignment, Id team) const;
  OwnTerms terms_of(const Assignment& assignment, Id team) const;
  Strings assigned_problems() const;

  // With its problems, weights and late penalty, and no student.
  const Gradebook& book_of(const Assignment& assignment) const { return *books_.at(assignment.id); }

  const ProblemSet& offered() const override { return *setup; }
  bool stops_at_first_failure() const override { return false; }
  Reruns reruns() const override { return Reruns::kAfterwards; }
  bool may_count(Id /*team*/) const override { return true; }  // Who is dropped may come back.
  bool is_final(const Submission& /*submission*/) const override { return false; }

 private:
  std::map<std::string, std::shared_ptr<const Gradebook>> books_;
};

const std::string& course_role_name(Account::Role role);  // student, assistant or teacher

}  // namespace judge
