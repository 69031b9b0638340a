#pragma once

#include <deque>
#include <set>

#include "base/zip_writer.h"
#include "course/ledger.h"

namespace judge {

// Every attempt's files, as ASSIGNMENT/students/STUDENT/ATTEMPT/, or below dropped/. Each
// assignment's index.csv says which count. It is made piece by piece, with one attempt in memory.
class SourcesZip {
 public:
  SourcesZip(CourseView view, std::span<const Assignment> assignments);  // which are the view's

  // Takes a few milliseconds. Nothing at the end.
  std::optional<std::string> next();

 private:
  void step();
  void begin_assignment();
  void list_attempts(const Enrolment& student);
  void add_file(const std::string& name, const std::string& text);

  CourseView view_;
  std::span<const Assignment> assignments_;  // those that are left
  ById<Enrolment>::const_iterator student_;
  std::deque<std::pair<Id, std::string>> attempts_;  // the last student's, with their folders
  std::set<std::string> assignment_folders_;
  std::set<std::string> student_folders_;
  std::string folder_;
  std::string index_;
  ZipWriter zip_;
  bool is_closed_ = false;
};

}  // namespace judge
