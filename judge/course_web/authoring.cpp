#include "course_web/routes.h"
#include "site/workers.h"

namespace judge {
namespace {

http::Response reload_folder(const CourseCall& call) {
  const Strings warnings = call.course.reload({call.viewer}, LogEntry{"reload"});
  const CourseView view = call.view();
  return json_reply({{"warnings", array_of(warnings, json_text)},
                     {"outdated", outdated_objects(find_outdated({view.records, view.history}))}});
}

}  // namespace

std::vector<CourseRoute> authoring_routes() {
  return {{"POST", "~/reload", kTeacher, reload_folder, Effort::kLong}};
}

}  // namespace judge
