#pragma once

#include "course_web/call.h"

namespace judge {

inline constexpr const char* kCourseBase = "/api/course";

inline constexpr unsigned kTeacher = kAdmin;
inline constexpr unsigned kMarkers = kJudge | kTeacher;
inline constexpr unsigned kMembers = kTeam | kMarkers;

// In its path, ~ stands for the base.
struct CourseRoute {
  std::string method;
  std::string path;
  unsigned roles = 0;
  std::function<http::Response(const CourseCall&)> handler;
  Effort effort = Effort::kLookUp;
  std::uint64_t body_limit = limits::kBodyBytes;
};

std::vector<CourseRoute> authoring_routes();  // for making and mending problems
std::vector<CourseRoute> report_routes();     // for what is made from the whole class's work
std::vector<CourseRoute> backup_routes();

// Each role's rights on each route. What a role then sees is decided in course/view.cpp.
std::vector<Route> course_routes(Course& course, const CourseTools& tools);

}  // namespace judge
