#pragma once

#include "course/assignment_copy.h"
#include "course/course.h"
#include "course/test_repair.h"

namespace judge {

struct AddedProblems {
  Strings added;
  Strings unchanged;                                        // the course had them already
  std::vector<std::pair<std::string, std::string>> failed;  // each id, and why
  Diagnostics warnings;
};

struct ProblemChange {
  Diagnostics warnings;
  Strings changed_answers;   // of tests whose inputs stayed
  std::size_t outdated = 0;  // hand-ins that another version judged
  Id rejudging = 0;          // their preview
};

// One change by the teacher to a running course's problems; only one desk may be in use at a time.
// Whatever it runs is jailed. If it throws, the course and its folder are as they were.
class ProblemDesk {
 public:
  ProblemDesk(Course& course, Cache& cache, Path shipped_folder, const Viewer& teacher);

  // `id` may be empty, for the problem's own.
  AddedProblems add_package(const Path& file, const std::string& id);
  AddedProblems add_shipped(const std::string& name, const std::string& id);
  AddedProblems add_exercise(const Exercise& exercise, const std::string& id);

  ProblemChange replace_package(const std::string& id, const Path& file);
  ProblemChange rewrite_exercise(const std::string& id, const Exercise& exercise,
                                 const Exercise& earlier);
  ProblemChange repair(const std::string& id, const TestRepair& repair);
  ProblemChange restore(const std::string& id, const std::string& version);
  void remove(const std::string& id);

  // Adds the problems that the course lacks, as draft_problems_of_copy() does.
  Diagnostics add_problems_of(const AssignmentCopy& copy, boost::json::object& members);

 private:
  const Executor& executor() const;  // throws a Refusal if this machine runs nothing
  const Libraries& libraries() const { return course_.judges().tools().executor.libraries; }
  void require_free(const std::string& id) const;

  Problem load_package(ProblemLocation& location, Diagnostics& warnings) const;
  void draft_package(const std::string& id, const ProblemLocation& location, const Problem& problem,
                     Diagnostics& warnings) const;
  AddedProblems add_each(std::vector<ProblemLocation> locations, const std::string& id,
                         const Path& origin);
  ProblemChange draft_exercise(const std::string& id, const Exercise& exercise,
                               const std::optional<Exercise>& earlier) const;
  Problem check_draft(const std::string& id, Diagnostics& warnings) const;

  void publish(const LogEntry& entry, const std::function<void(std::function<void()>)>& swap);
  void publish_drafts(const LogEntry& entry);
  ProblemChange publish_change(const std::string& id, const char* how, ProblemChange change);
  void cancel_previews(const std::string& id);

  Course& course_;
  Cache& cache_;
  Path shipped_folder_;
  Deed deed_;
  Drafts drafts_;
};

Library shipped_library(const Path& shipped_folder);

}  // namespace judge
