#include <cmath>

#include "course/local_time.h"
#include "course/planning.h"
#include "course/storage.h"
#include "course_web/call.h"
#include "course_web/objects.h"
#include "http/address.h"

namespace judge {
namespace {

json::object with_own_work(const CourseView& view, const Assignment& assignment,
                           const Standing& own) {
  json::object object = assignment_object(view, assignment);
  object["work"] = standing_object(view, assignment, view.viewer.team, own);
  return object;
}

http::Response assignment_reply(const CourseCall& call, const std::string& id, int status = 200) {
  const CourseView view = call.view();
  const Assignment& assignment = view.assignment(id);
  if (!view.is_staff())
    return json_reply(with_own_work(view, assignment, view.standing(assignment, view.viewer.team)));
  json::object object = assignment_object(view, assignment);
  object["warnings"] = array_of(doubts_about(view, assignment), json_text);
  return json_reply(object, status);
}

json::object whole_body(const CourseCall& call) {
  json::object members = parse_json_object(call.request.body, "the body");
  for (const auto& member : members) call.fields.find(member.key());
  return members;
}

http::Response edit_preview(const CourseCall& call) {
  const CourseView view = call.view();
  const CourseView after = after_edit(view, call.id, whole_body(call));
  const Assignment& edited = after.assignment(call.id);
  json::array moves;
  add_mark_moves(view, view.assignment(call.id), after.standings(edited), moves);
  return json_reply({{"warnings", array_of(doubts_about(after, edited), json_text)},
                     {"marks", std::move(moves)}});
}

}  // namespace

http::Response handle_course::assignments(const CourseCall& call) {
  const CourseView view = call.view();
  const Id team = view.viewer.team;
  std::map<std::string, std::vector<Submission>> attempts;
  if (team != 0) {
    view.history.visit_submissions({.team = team}, false, [&](Submission& each) {
      attempts[each.assignment].push_back(std::move(each));
    });
  }
  json::array objects;
  for (const Assignment& each : view.records.assignments) {
    if (view.is_staff()) {
      objects.push_back(assignment_object(view, each));
    } else if (view.sees(each)) {
      const Marking marking =
          each.is_released ? load_marking(view.database, each.id, team) : Marking();
      objects.push_back(with_own_work(
          view, each, standing_of(view.records, each, team, attempts[each.id], marking)));
    }
  }
  return json_reply(objects);
}

http::Response handle_course::assignment(const CourseCall& call) {
  return assignment_reply(call, call.id);
}

http::Response handle_course::add_assignment(const CourseCall& call) {
  const json::object members = whole_body(call);
  call.once([&](const Deed& deed) { judge::add_assignment(call.course.ledger(), deed, members); });
  const std::string id = string_member(members, "id");
  http::Response response = assignment_reply(call, id, 201);
  response.headers["Location"] = call.web_site.path("assignments/" + http::encode_segment(id));
  return response;
}

http::Response handle_course::edit_assignment(const CourseCall& call) {
  if (call.fields.switch_parameter("preview").value_or(false)) return edit_preview(call);
  judge::edit_assignment(call.course.ledger(), call.deed(), call.id, whole_body(call));
  return assignment_reply(call, call.id);
}

http::Response handle_course::remove_assignment(const CourseCall& call) {
  judge::remove_assignment(call.course.ledger(), call.deed(), call.id);
  return {.status = 204};
}

http::Response handle_course::extend(const CourseCall& call) {
  RequestFields& body = call.fields.require_body();
  set_extension(call.course.ledger(), call.deed(), call.id, call.student_id(),
                [&](Extension& extension) {
                  if (body.find("due") != nullptr)
                    extension.due = trim(body.text("due")).empty()
                                        ? std::nullopt
                                        : std::optional(parse_due(body.text("due")));
                  if (body.find("attempts") == nullptr) return;
                  const double more = body.number("attempts").value_or(0);
                  if (more < 0 || more > limits::kAttempts || more != std::floor(more))
                    throw InputError("'attempts' must be a whole number from 0 to " +
                                     std::to_string(limits::kAttempts));
                  extension.attempts = static_cast<int>(more);
                });
  return work(call);
}

http::Response handle_course::classmates(const CourseCall& call) {
  const CourseView view = call.view();
  const Assignment& assignment = view.assignment(call.id);
  const bool has_marks = view.sees_others_marks(assignment);
  const bool has_code = view.sees_others_code(assignment);
  if (!has_marks && !has_code) forbid("the teacher has not opened the others' work to you");
  json::array rows;
  for (const auto& [team, standing] : view.standings(assignment)) {
    if (view.records.find_team(team) == nullptr || !standing.has_started()) continue;
    json::object counted = has_code ? ids_object(standing.counted_ids(assignment)) : json::object();
    rows.push_back(json::object{
        {"name", json_text(view.records.teams.at(team).name)},
        {"own", team == view.viewer.team},
        {"mark", mark_or_null(has_marks ? shown_mark(view, assignment, standing) : std::nullopt)},
        {"counted_ids", std::move(counted)}});
  }
  return json_reply({{"marks", has_marks}, {"code", has_code}, {"students", std::move(rows)}});
}

}  // namespace judge
