#include "course_web/call.h"
#include "course_web/objects.h"
#include "site/workers.h"

namespace judge {
namespace {

json::object course_problem_object(const CourseView& view, const OfferedProblem& problem) {
  json::object object = offered_object(problem);
  object["max_score"] = problem.max_score;
  json::array& assignments = object["assignment_ids"].emplace_array();
  for (const Assignment& each : view.records.assignments) {
    if (view.sees(each) && each.has(problem.id)) assignments.emplace_back(each.id);
  }
  if (!view.is_staff()) return object;
  object["fault"] = text_or_null(problem.fault);
  object["warnings"] = array_of(problem.problem->warnings, [](const Diagnostic& each) {
    return json_text(without_flags(to_string(each)));
  });
  return object;
}

}  // namespace

http::Response handle_course::course(const CourseCall& call) {
  const CourseView view = call.view();
  const CourseSettings& settings = view.records.settings();
  json::object object = {{"name", settings.name}};
  if (!call.login) return json_reply(object);
  object["timezone"] = settings.time_zone;
  object["time"] = format_local(view.time);
  object["languages"] = array_of(view.records.offered().languages, language_object);
  object["account"] = member_object(view.records, view.records.accounts.at(call.viewer.account));
  return json_reply(object);
}

http::Response handle_course::problems(const CourseCall& call) {
  const CourseView view = call.view();
  json::array objects;
  for (const OfferedProblem& each : view.records.offered().problems) {
    if (view.sees_problem(each.id)) objects.push_back(course_problem_object(view, each));
  }
  return json_reply(objects);
}

http::Response handle_course::problem(const CourseCall& call) {
  const CourseView view = call.view();
  if (!view.sees_problem(call.id)) not_found("problem");
  return json_reply(course_problem_object(view, *view.records.offered().find_problem(call.id)));
}

http::Response handle_course::queue(const CourseCall& call) {
  json::object object = queue_object(call, [](const Submission& each) { return !each.is_ignored; });
  if (call.fields.switch_parameter("outdated").value_or(false))
    object["outdated"] = outdated_objects(find_outdated({call.view().records, call.history()}));
  return json_reply(object);
}

}  // namespace judge
