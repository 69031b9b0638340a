#pragma once

#include "course/ledger.h"

// The teacher's changes to assignments.
namespace judge {

// `members` are as change_assignment() takes them.
void add_assignment(CourseLedger& ledger, const Deed& deed, const boost::json::object& members);
void edit_assignment(CourseLedger& ledger, const Deed& deed, const std::string& id,
                     const boost::json::object& members);

// The course as it would be after that edit.
CourseView after_edit(const CourseView& view, const std::string& id,
                      const boost::json::object& members);

void remove_assignment(CourseLedger& ledger, const Deed& deed, const std::string& id);

void set_extension(CourseLedger& ledger, const Deed& deed, const std::string& assignment,
                   const std::string& student, const std::function<void(Extension&)>& change);

std::string no_public_test_warning(const std::string& problem);

// What the teacher may not have meant.
Strings doubts_about(const CourseView& view, const Assignment& assignment);

}  // namespace judge
