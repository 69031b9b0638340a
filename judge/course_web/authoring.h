#pragma once

#include "course/problem_desk.h"
#include "course_web/sent_files.h"

namespace judge {

// What the routes that make problems share.
struct AuthoringState {
  SentFiles files;
  std::mutex changing;  // the problems' folders
};

namespace handle_authoring {

using Handler = http::Response(const CourseCall&, AuthoringState&);

Handler library, source, package, example, preview;             // problem_sources.cpp
Handler begin_upload, add_piece, add, change, remove;           // authoring.cpp
Handler assignment_package, copy_assignment, bring_assignment;  // assignment_copies.cpp

}  // namespace handle_authoring

ProblemDesk open_desk(const CourseCall& call);
void require_offered(const CourseCall& call);  // the route's problem
std::optional<Exercise> stored_exercise(const CourseCall& call);
json::array warning_texts(const Diagnostics& warnings);

}  // namespace judge
