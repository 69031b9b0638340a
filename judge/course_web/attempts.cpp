#include <fmt/format.h>

#include "course/marking.h"
#include "course_web/call.h"
#include "course_web/objects.h"
#include "site/uploads.h"

namespace judge {

http::Response handle_course::hand_in(const CourseCall& call) {
  Upload upload = read_upload(call);
  const Id id = call.once([&](const Deed& deed) {
    return call.course.hand_in(deed, std::move(upload), call.request.arrival);
  });
  const CourseView view = call.view();
  http::Response response =
      json_reply(attempt_object(view, view.history.submission(id).value()), 201);
  response.headers["Location"] = call.web_site.path(fmt::format("submissions/{}", id));
  return response;
}

http::Response handle_course::submissions(const CourseCall& call) {
  const CourseView view = call.view();
  SubmissionFilter filter{.team = view.viewer.team,
                          .problem = call.fields.parameter("problem_id"),
                          .assignment = call.fields.parameter("assignment_id")};
  if (call.fields.has_parameter("student_id"))
    filter.team = view.student(call.fields.parameter("student_id")).team;
  IdRange range = asked_range(call);
  if (view.is_staff()) {
    filter.verdict = call.fields.parameter("verdict");
    filter.is_jurys = call.fields.switch_parameter("staff").value_or(false);
    if (filter.team == 0 && range.limit == IdRange::kNoEnd)
      throw InputError(
          fmt::format("the whole class's list comes in pages; add limit={}", limits::kPageItems));
  }
  json::array objects;
  for (const Submission& each : view.history.submissions(filter, range)) {
    const Assignment* its = view.records.find_assignment(each.assignment);
    if (view.is_staff() || (its != nullptr && view.sees(*its)))
      objects.push_back(attempt_object(view, each));
  }
  return json_reply(objects);
}

http::Response handle_course::submission(const CourseCall& call) {
  const CourseView view = call.view();
  return json_reply(attempt_object(view, view.readable_submission(parse_id(call.id))));
}

http::Response handle_course::ignore(const CourseCall& call) {
  ignore_attempt(call.course.ledger(), call.deed(), parse_id(call.id),
                 call.fields.require_body().required_flag("ignored"));
  return submission(call);
}

}  // namespace judge
