#include "course/term_marks.h"
#include "course_web/routes.h"

namespace judge {
namespace {

http::Response whole_gradebook(const CourseCall& call) {
  return json_reply(to_object(term_marks(call.view())));
}

}  // namespace

std::vector<CourseRoute> report_routes() {
  return {{"GET", "~/gradebook", kMarkers, whole_gradebook, Effort::kRanking}};
}

}  // namespace judge
