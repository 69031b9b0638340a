#pragma once

#include "course/mistakes.h"
#include "course/similar_work.h"
#include "course_web/call.h"

namespace judge {

// What is kept between requests.
struct KeptReports {
  MistakeCounts mistakes;
  Comparisons comparisons;
};

// What answers each of report_routes(), by the file that defines it.
namespace handle_report {

using Handler = http::Response(const CourseCall&, KeptReports&);

Handler export_list, export_file;         // exports.cpp
Handler insights, similar, similar_pair;  // insights.cpp

http::Response import_zip(const CourseCall& call);  // importing.cpp

}  // namespace handle_report

}  // namespace judge
