#pragma once

#include "course/course.h"

// Who is in the course. Dropping a student loses nothing, and a later roster can undo it.
namespace judge {

inline constexpr const char* kTeacherUsername = "teacher";

struct ListedStudent : Enrolment {
  std::string name;
};

// Any list that `grade --roster` takes. Throws one InputError with every fault.
std::vector<ListedStudent> read_class_list(const Path& file, const std::string& encoding,
                                           Diagnostics& warnings);

std::string parse_student_id(std::string_view text);  // throws InputError

struct RosterChanges {
  std::vector<ListedStudent> added;
  std::vector<ListedStudent> changed;  // these three have their teams
  std::vector<ListedStudent> restored;
  std::vector<ListedStudent> dropped;
  std::size_t unchanged = 0;
};

// A cell that the list leaves empty changes nothing. Throws InputError.
RosterChanges compare_roster(const CourseRecords& records, const std::vector<ListedStudent>& listed,
                             bool drops_others);

// Makes a password for each student that is added. It takes a while, so call it before a write.
struct NewPasswords {
  explicit NewPasswords(const std::vector<ListedStudent>& added);

  std::map<std::string, std::pair<std::string, std::string>> by_id;  // each with its hash
};

std::vector<LoginSlip> put_changes(const CourseRecords& records, const RosterChanges& changes,
                                   const NewPasswords& passwords, CourseBatch& batch);

// Returns the slips of those who were added.
std::vector<LoginSlip> take_roster(Course& course, const Deed& deed,
                                   const std::vector<ListedStudent>& listed, bool drops_others);

void edit_student(Course& course, const Deed& deed, const std::string& id,
                  const std::function<void(ListedStudent&, bool& is_dropped)>& change);

}  // namespace judge
