#include "course/marking.h"
#include "course/storage.h"
#include "course_web/call.h"

namespace judge {
namespace {

json::object comment_object(const CourseView& view, const LineComment& comment) {
  return {{"id", id_or_null(comment.id)},
          {"submission_id", id_or_null(comment.submission)},
          {"file", json_text(comment.file)},
          {"line", comment.line},
          {"text", json_text(comment.text)},
          {"version", comment.version},
          {"author", text_or_null(view.is_staff() ? view.records.username_of(comment.author) : "")},
          {"time", format_local(comment.time)}};
}

http::Response comment_reply(const CourseCall& call, Id id, int status) {
  const CourseView view = call.view();
  const std::optional<LineComment> comment = load_comment(view.database, id);
  if (!comment) not_found("comment");
  return json_reply(comment_object(view, *comment), status);
}

Id whole_number(RequestFields& body, const char* key) {
  const double number = body.number(key).value_or(0);
  if (number < 1 || number > INT32_MAX || number != static_cast<int>(number))
    throw InputError(std::string("'") + key + "' must be a whole number, from 1");
  return static_cast<Id>(number);
}

}  // namespace

http::Response handle_course::comments(const CourseCall& call) {
  const CourseView view = call.view();
  const Submission submission = view.readable_submission(parse_id(call.id));
  const bool is_shown =
      view.is_staff() || (submission.team == view.viewer.team &&
                          view.sees_marks_by_hand(view.assignment(submission.assignment)));
  return json_reply(
      array_of(is_shown ? load_comments(view.database, submission.id) : std::vector<LineComment>(),
               [&](const LineComment& each) { return comment_object(view, each); }));
}

http::Response handle_course::add_comment(const CourseCall& call) {
  RequestFields& body = call.fields.require_body();
  const LineComment comment{.submission = parse_id(call.id),
                            .file = body.text("file"),
                            .line = whole_number(body, "line"),
                            .text = body.text("text")};
  return comment_reply(call, call.once([&](const Deed& deed) {
    return judge::add_comment(call.course.ledger(), deed, comment);
  }),
                       201);
}

http::Response handle_course::edit_comment(const CourseCall& call) {
  RequestFields& body = call.fields.require_body();
  if (trim(body.text("text")).empty()) throw InputError("the text is empty");
  judge::edit_comment(call.course.ledger(), call.deed(), parse_id(call.id),
                      whole_number(body, "version"), body.text("text"));
  return comment_reply(call, parse_id(call.id), 200);
}

http::Response handle_course::remove_comment(const CourseCall& call) {
  const std::optional<Id> version = call.fields.number_parameter("version", 1, INT32_MAX);
  if (!version)
    throw InputError("give the ?version= that you read, so that no other marker's work is lost");
  judge::edit_comment(call.course.ledger(), call.deed(), parse_id(call.id), *version, "");
  return {.status = 204};
}

}  // namespace judge
