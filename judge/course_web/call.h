#pragma once

#include "course/course.h"
#include "site/call.h"

namespace judge {

// What the routes that make problems need of the program around them.
struct CourseTools {
  Cache& cache;
  Path shipped_folder;
};

struct CourseCall : SharedCall {
  Course& course;
  const CourseTools& tools;

  CourseView view() const { return course.ledger().view(viewer); }
  std::string student_id() const { return http::field(parts, "student"); }
};

// What answers each of a course's own routes, by the file that defines it.
namespace handle_course {

using Handler = http::Response(const CourseCall&);

Handler routes;                                                    // routes.cpp
Handler course, problems, problem, queue;                          // lookups.cpp
Handler assignments, assignment, add_assignment, edit_assignment;  // assignments.cpp
Handler remove_assignment, extend, classmates;
Handler hand_in, submissions, submission, ignore;             // attempts.cpp
Handler class_work, work, mark;                               // marks.cpp
Handler comments, add_comment, edit_comment, remove_comment;  // comments.cpp
Handler questions, ask, close_question;                       // questions.cpp
Handler students, add_student, edit_student, roster, accounts;
Handler add_account, remove_account;  // people.cpp

}  // namespace handle_course

}  // namespace judge
