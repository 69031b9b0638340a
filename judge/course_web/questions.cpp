#include "course/marking.h"
#include "course/storage.h"
#include "course_web/call.h"

namespace judge {
namespace {

Id student_of(const Clarification& message) {
  return message.from_team != 0 ? message.from_team : message.to_team;
}

// A student and the staff have one thread for each assignment.
json::array thread_objects(const CourseView& view, Id team, const std::string& assignment) {
  std::map<WorkKey, std::vector<Clarification>> threads;
  for (Clarification& each : load_questions(view.database, team)) {
    const Assignment* its = view.records.find_assignment(each.problem);
    if (its != nullptr && view.sees(*its) && (assignment.empty() || each.problem == assignment))
      threads[{each.problem, student_of(each)}].push_back(std::move(each));
  }
  return array_of(threads, [&](const auto& thread) {
    const auto& [work, messages] = thread;
    const auto message_object = [](const Clarification& each) {
      return json::object{{"id", id_or_null(each.id)},
                          {"from", each.from_team != 0 ? "student" : "staff"},
                          {"text", json_text(each.text)},
                          {"time", format_local(each.time)}};
    };
    return json::object{
        {"assignment_id", work.first},
        {"student_id", view.records.students.at(work.second).id},
        {"name", json_text(view.records.teams.at(work.second).name)},
        {"open", messages.back().from_team != 0 && !messages.back().is_marked_answered},
        {"messages", array_of(messages, message_object)}};
  });
}

http::Response thread_reply(const CourseCall& call, Id message, int status) {
  const CourseView view = call.view();
  const Clarification sent = view.history.clarification(message).value();
  return json_reply(thread_objects(view, student_of(sent), sent.problem).at(0), status);
}

}  // namespace

http::Response handle_course::questions(const CourseCall& call) {
  const CourseView view = call.view();
  const std::string student = call.fields.parameter("student_id");
  json::array threads =
      thread_objects(view, student.empty() ? view.viewer.team : view.student(student).team,
                     call.fields.parameter("assignment_id"));
  if (const std::optional<bool> open = call.fields.switch_parameter("open"))
    threads.erase(std::remove_if(threads.begin(), threads.end(),
                                 [&](const json::value& each) { return each.at("open") != *open; }),
                  threads.end());
  return json_reply(threads);
}

http::Response handle_course::ask(const CourseCall& call) {
  RequestFields& body = call.fields.require_body();
  const std::string student = body.text("student_id");
  if (body.text("assignment_id").empty())
    throw InputError("say what it is about, in 'assignment_id'");
  if (call.viewer.is_jury() && student.empty())
    throw InputError("say whom it is for, in 'student_id'");
  const Id team = call.viewer.is_jury() || !student.empty() ? call.view().student(student).team
                                                            : call.viewer.team;
  const Id id = call.once([&](const Deed& deed) {
    return call.course.send_message(deed, body.text("assignment_id"), team, body.text("text"));
  });
  return thread_reply(call, id, 201);
}

http::Response handle_course::close_question(const CourseCall& call) {
  judge::close_question(call.course.ledger(), call.deed(), parse_id(call.id),
                        call.fields.require_body().required_flag("answered"));
  return thread_reply(call, parse_id(call.id), 200);
}

}  // namespace judge
