#pragma once

#include "course_web/call.h"
#include "site/app.h"

namespace judge {

std::unique_ptr<http::Service> make_app(Course& course, CourseTools tools, AppOptions options);

}  // namespace judge
