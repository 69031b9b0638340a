#pragma once

#include "course/enrolment.h"
#include "package/library.h"

// Making, opening, copying and locking a course's folder.
namespace judge {

// The folder must be new or empty. After any exception nothing is left. The teacher's slip is
// first.
std::vector<LoginSlip> create_course(const Path& folder, const CourseSettings& settings,
                                     const std::vector<ListedStudent>& students);

// Copies the problem, which has been loaded, to problems/. Returns its id there. One that the
// course has already is left as it is; throws InputError if that is another problem.
std::string add_course_problem(const Path& folder, const ProblemLocation& location,
                               const Problem& problem, const Libraries& libraries);

// For a command, whether or not a server is running. It sets the process's time zone.
class StoredCourse {
 public:
  StoredCourse(const Path& folder, const Libraries& libraries, Database::Mode mode);

  CourseLedger& ledger() { return ledger_; }

 private:
  Database database_;
  CourseLedger ledger_;
};

// Safe while the course runs.
void back_up_course(const Path& folder, const Path& destination, const Languages& languages);

}  // namespace judge
