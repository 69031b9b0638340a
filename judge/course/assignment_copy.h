#pragma once

#include "base/content.h"
#include "course/drafts.h"
#include "course/ledger.h"

// An assignment on its way to another term: its settings and problems, and nothing of any student.
namespace judge {

struct AssignmentCopy {
  boost::json::object settings;  // without its times
  bool is_practice = false;
  Span opens_before{};               // the deadline, by the wall's clock
  std::optional<Span> closes_after;  // that, or the opening of a practice bank
  Path library;                      // which has its problems

  Strings problem_ids() const;
};

// The process must be in that course's time zone.
AssignmentCopy copy_of(const Assignment& assignment, const Path& course);

NamedContents files_of_copy(const AssignmentCopy& copy);  // for a zip
AssignmentCopy unpack_copy(const Path& zip, const Path& folder);

// For add_assignment(): its settings with the new times, and with `changes`, which has the
// deadline.
boost::json::object members_of_copy(const AssignmentCopy& copy, const boost::json::object& changes,
                                    const CourseView& view);

// Drafts the problems that the course lacks. One whose id is taken gets another, also in `members`.
// Returns warnings.
Diagnostics draft_problems_of_copy(const AssignmentCopy& copy, const Path& course,
                                   const Drafts& drafts, const Libraries& libraries,
                                   boost::json::object& members);

}  // namespace judge
