#include "course_web/reports.h"

#include "course/importing.h"
#include "course/term_marks.h"
#include "course_web/routes.h"

namespace judge {
namespace {

http::Response whole_gradebook(const CourseCall& call) {
  return json_reply(to_object(term_marks(call.view())));
}

}  // namespace

std::vector<CourseRoute> report_routes() {
  using enum Effort;
  namespace own = handle_report;
  const auto keeping = [kept = std::make_shared<KeptReports>()](own::Handler* handler) {
    return [kept, handler](const CourseCall& call) { return handler(call, *kept); };
  };
  return {{"GET", "~/gradebook", kMarkers, whole_gradebook, kRanking},
          {"GET", "~/exports", kMarkers, keeping(own::export_list), kRanking},
          {"GET", "~/exports/{name}", kMarkers, keeping(own::export_file), kLong},
          {"GET", "~/assignments/{id}/insights", kMarkers, keeping(own::insights), kRanking},
          {"GET", "~/assignments/{id}/similar", kMarkers, keeping(own::similar), kLong},
          {"GET", "~/assignments/{id}/similar/pair", kMarkers, keeping(own::similar_pair), kLong},
          {"POST", "~/assignments/{id}/import", kTeacher, own::import_zip, kLong,
           limits::kImportBytes}};
}

}  // namespace judge
