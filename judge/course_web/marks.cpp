#include <boost/json/value_from.hpp>

#include "classroom/given_marks.h"
#include "course/marking.h"
#include "course/storage.h"
#include "course_web/call.h"
#include "course_web/objects.h"

namespace judge {
namespace {

json::object marking_object(const CourseView& view, const Marking& marking) {
  json::object object = {{"rubric", json::value_from(marking.rubric)},
                         {"adjustment", text_or_null(marking.adjustment)},
                         {"feedback", json_text(marking.feedback)}};
  if (!view.is_staff()) return object;
  object["version"] = marking.version;
  object["counted_ids"] = ids_object(marking.counted);
  object["done"] = marking.is_done;
  object["marker"] = text_or_null(view.records.username_of(marking.marker));
  object["time"] =
      local_time_or_null(marking.version != 0 ? std::optional(marking.time) : std::nullopt);
  return object;
}

json::object change_object(const CourseView& view, const MarkChange& change) {
  return {{"time", format_local(change.time)},
          {"cause", change.cause},
          {"by", text_or_null(view.records.username_of(change.account))},
          {"submission_id", id_or_null(change.submission)},
          {"before", mark_or_null(change.before)},
          {"after", mark_or_null(change.after)}};
}

// A slip in typing the adjustment, or none.
std::string doubt_about(const Gradebook& book, const Student& student) {
  if (!student.given_total) return "";
  const MarkStep step = book.total_steps(student).back();
  if (may_lack_its_sign(*student.given_total, step, book.max_total())) return "no_sign";
  return step.after > book.max_total() ? "above_max" : "";
}

void read_marking(RequestFields& body, Marking& marking) {
  if (const json::value* rubric = body.find("rubric")) {
    if (!rubric->is_object()) throw InputError("'rubric' must have the points, by the items' ids");
    marking.rubric.clear();
    for (const auto& [item, points] : rubric->as_object()) {
      if (!points.is_null() && !points.is_number())
        throw InputError("an item's points must be a number");
      if (points.is_number()) marking.rubric[item] = points.to_number<double>();
    }
  }
  if (const json::value* counted = body.find("counted_ids")) {
    if (!counted->is_object())
      throw InputError("'counted_ids' must have the submissions' ids, by problem");
    marking.counted.clear();
    for (const auto& each : counted->as_object())
      marking.counted[each.key()] = parse_id(string_member(counted->as_object(), each.key()));
  }
  if (body.find("adjustment") != nullptr) marking.adjustment = trim(body.text("adjustment"));
  if (body.find("feedback") != nullptr) marking.feedback = body.text("feedback");
  marking.is_done = body.flag("done").value_or(marking.is_done);
}

}  // namespace

http::Response handle_course::work(const CourseCall& call) {
  const CourseView view = call.view();
  const Assignment& assignment = view.assignment(call.id);
  const Id team = view.student(call.student_id()).team;
  const std::vector<Submission> attempts = view.attempts(assignment, team);
  const Marking marking = load_marking(view.database, assignment.id, team);
  const Standing standing = standing_of(view.records, assignment, team, attempts, marking);
  json::object object = standing_object(view, assignment, team, standing);
  object["name"] = json_text(view.records.teams.at(team).name);
  object["marking"] =
      view.sees_marks_by_hand(assignment) ? json::value(marking_object(view, marking)) : nullptr;
  ById<Id> comments;
  if (view.sees_marks_by_hand(assignment)) comments = count_comments(view.database, team);
  object["submissions"] = array_of(attempts, [&](const Submission& each) {
    json::object attempt = attempt_object(view, each);
    attempt["comments"] = comments[each.id];
    return attempt;
  });
  if (view.is_staff()) {
    object["doubt"] = text_or_null(doubt_about(view.records.book_of(assignment), standing.student));
    object["history"] = array_of(load_mark_changes(view.database, {assignment.id, team}),
                                 [&](const MarkChange& each) { return change_object(view, each); });
  }
  return json_reply(object);
}

http::Response handle_course::class_work(const CourseCall& call) {
  const CourseView view = call.view();
  const Assignment& assignment = view.assignment(call.id);
  ById<Marking> markings = load_markings(view.database, assignment.id);
  json::array rows;
  for (const auto& [team, standing] : view.standings(assignment)) {
    if (view.records.find_team(team) == nullptr) continue;
    json::object row = standing_object(view, assignment, team, standing);
    row["name"] = json_text(view.records.teams.at(team).name);
    row["section"] = text_or_null(view.records.students.at(team).section);
    row["marking"] = marking_object(view, markings[team]);
    rows.push_back(std::move(row));
  }
  return json_reply(rows);
}

http::Response handle_course::mark(const CourseCall& call) {
  RequestFields& body = call.fields.require_body();
  const std::optional<double> version = body.number("version");
  if (!version || *version < 0 || *version > INT32_MAX)
    throw InputError("give the 'version' that you read, so that no other marker's work is lost");
  save_marking(call.course.ledger(), call.deed(), call.id, call.student_id(),
               static_cast<Id>(*version), [&](Marking& marking) { read_marking(body, marking); });
  return work(call);
}

}  // namespace judge
