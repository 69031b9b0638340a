#pragma once

#include "course/json_values.h"
#include "course/ledger.h"
#include "site/values.h"

// A course's things as JSON, each with only what its viewer may see.
namespace judge {

json::object ids_object(const std::map<std::string, Id>& ids);

// Of the whole. A compile error tells nothing of the hidden tests, and nor does the judge's own.
bool sees_result(const CourseView& view, const Submission& judged);
bool sees_score(const CourseView& view, const Submission& judged);  // which a JE may have in part

json::object member_object(const CourseRecords& records, const Account& account);
json::object student_object(const CourseRecords& records, const Enrolment& student);
json::object assignment_object(const CourseView& view, const Assignment& assignment);
json::object attempt_object(const CourseView& view, const Submission& attempt);

// With the marks by hand if the viewer may see them. Absent if it is withheld.
std::optional<double> shown_mark(const CourseView& view, const Assignment& assignment,
                                 const Standing& standing);
double shown_max_mark(const CourseView& view, const Assignment& assignment);

json::object standing_object(const CourseView& view, const Assignment& assignment, Id team,
                             const Standing& standing);

// Each student whose mark would be another with the standings `after`.
void add_mark_moves(const CourseView& view, const Assignment& assignment,
                    const ById<Standing>& after, json::array& moves);

}  // namespace judge
