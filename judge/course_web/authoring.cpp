#include "course_web/authoring.h"

#include <fmt/format.h>

#include "base/limits.h"
#include "course/problem_versions.h"
#include "course_web/exercise_objects.h"
#include "course_web/routes.h"
#include "http/forms.h"
#include "site/workers.h"

namespace judge {
namespace {

http::Response reload_folder(const CourseCall& call, AuthoringState& state) {
  const std::lock_guard turn(state.changing);
  const Strings warnings = call.course.reload({call.viewer}, LogEntry{"reload"});
  const CourseView view = call.view();
  return json_reply({{"warnings", array_of(warnings, json_text)},
                     {"outdated", outdated_objects(find_outdated({view.records, view.history}))}});
}

std::string only_one_of(const Parcel& parcel, const Strings& keys) {
  Strings given;
  std::ranges::copy_if(keys, std::back_inserter(given), [&](auto& key) { return parcel.has(key); });
  if (given.size() != 1) throw InputError("give just one of: " + join(keys, ", "));
  return given[0];
}

ProblemChange make_change(const CourseCall& call, Parcel& parcel) {
  const std::string what = only_one_of(parcel, {"file", "exercise", "test", "version_id"});
  what == "version_id" ? void(parse_course_id(call.id)) : require_offered(call);
  const std::string version = parcel.text("version");
  if (!version.empty() && version != folder_version(call.course.folder() / "problems" / call.id))
    conflict("this problem has been changed since you opened it; look at it again first");
  ProblemDesk desk = open_desk(call);
  if (what == "file") return desk.replace_package(call.id, parcel.file());
  if (what == "test") return desk.repair(call.id, parse_repair(parcel.object("test"), parcel));
  if (what == "version_id") return desk.restore(call.id, parcel.text("version_id"));
  const std::optional<Exercise> earlier = stored_exercise(call);
  if (!earlier) {
    conflict(
        "this problem has more than the form can hold; repair single tests, or replace the whole "
        "package");
  }
  return desk.rewrite_exercise(call.id, parse_exercise(parcel.object("exercise"), earlier, parcel),
                               *earlier);
}

}  // namespace

ProblemDesk open_desk(const CourseCall& call) {
  return {call.course, call.tools.cache, call.tools.shipped_folder, call.viewer};
}

void require_offered(const CourseCall& call) {
  if (call.view().records.offered().find_problem(call.id) == nullptr) not_found("problem");
}

json::array warning_texts(const Diagnostics& warnings) {
  return array_of(warnings,
                  [](const Diagnostic& each) { return json_text(without_flags(to_string(each))); });
}

http::Response handle_authoring::begin_upload(const CourseCall& call, AuthoringState& state) {
  constexpr double kFarTooMany = 1e18;
  RequestFields& body = call.fields.require_body();
  const double bytes = body.number("bytes").value_or(-1);
  if (bytes < 0) throw InputError("'bytes' must be the file's size");
  const SentFiles::Held sent =
      state.files.begin(call.course.folder(), body.text("name"),
                        static_cast<std::uint64_t>(std::min(bytes, kFarTooMany)));
  return json_reply({{"id", sent->id}, {"piece_bytes", limits::kPieceBytes}}, 201);
}

http::Response handle_authoring::add_piece(const CourseCall& call, AuthoringState& state) {
  const Id offset = call.fields.number_parameter("offset", 0, limits::kPackageBytes).value_or(0);
  const std::vector<http::Part> parts =
      http::parse_multipart(call.request.header("content-type"), call.request.body);
  if (parts.size() != 1) throw InputError("the form must have just the field 'piece'");
  state.files.add_piece(call.id, offset, parts[0].content);
  return {.status = 204};
}

http::Response handle_authoring::add(const CourseCall& call, AuthoringState& state) {
  Parcel parcel(call, state.files);
  const std::string what = only_one_of(parcel, {"file", "shipped", "exercise"});
  const std::string id = parcel.text("id");
  const std::lock_guard turn(state.changing);
  ProblemDesk desk = open_desk(call);
  const AddedProblems result =
      what == "file" ? desk.add_package(parcel.file(), id)
      : what == "shipped"
          ? desk.add_shipped(parcel.text("shipped"), id)
          : desk.add_exercise(parse_exercise(parcel.object("exercise"), {}, parcel), id);
  parcel.use_up();
  const auto failure = [](const auto& each) {
    return json::object{{"id", json_text(each.first)}, {"message", json_text(each.second)}};
  };
  return json_reply({{"added", array_of(result.added, json_text)},
                     {"unchanged", array_of(result.unchanged, json_text)},
                     {"failed", array_of(result.failed, failure)},
                     {"warnings", warning_texts(result.warnings)}},
                    result.added.empty() ? 200 : 201);
}

http::Response handle_authoring::change(const CourseCall& call, AuthoringState& state) {
  Parcel parcel(call, state.files);
  const std::lock_guard turn(state.changing);
  const ProblemChange made = make_change(call, parcel);
  parcel.use_up();
  return json_reply({{"id", call.id},
                     {"changed_answers", array_of(made.changed_answers, json_text)},
                     {"outdated", made.outdated},
                     {"rejudging_id", id_or_null(made.rejudging)},
                     {"warnings", warning_texts(made.warnings)}});
}

http::Response handle_authoring::remove(const CourseCall& call, AuthoringState& state) {
  const std::lock_guard turn(state.changing);
  require_offered(call);
  open_desk(call).remove(call.id);
  return {.status = 204};
}

std::vector<CourseRoute> authoring_routes() {
  using enum Effort;
  namespace own = handle_authoring;
  const auto with = [state = std::make_shared<AuthoringState>()](own::Handler* handler) {
    return [state, handler](const CourseCall& call) { return handler(call, *state); };
  };
  constexpr std::uint64_t kLarge = limits::kUploadBytes;
  return {{"GET", "~/problem-library", kMarkers, with(own::library), kSearch},
          {"GET", "~/problems/{id}/source", kMarkers, with(own::source), kSearch},
          {"GET", "~/problems/{id}/package", kMarkers, with(own::package), kLong},
          {"GET", "~/assignments/{id}/package", kMarkers, with(own::assignment_package), kLong},
          {"GET", "~/exercise-example", kMarkers, with(own::example), kSearch},
          {"POST", "~/exercise-preview", kTeacher, with(own::preview), kLong, kLarge},
          {"POST", "~/uploads", kTeacher, with(own::begin_upload), kLong},
          {"POST", "~/uploads/{id}", kTeacher, with(own::add_piece), kLong, kLarge},
          {"POST", "~/problems", kTeacher, with(own::add), kLong, kLarge},
          {"POST", "~/problems/{id}/source", kTeacher, with(own::change), kLong, kLarge},
          {"DELETE", "~/problems/{id}", kTeacher, with(own::remove), kLong},
          {"POST", "~/assignments/{id}/copy", kTeacher, with(own::copy_assignment), kLong},
          {"POST", "~/assignment-copies", kTeacher, with(own::bring_assignment), kLong, kLarge},
          {"POST", "~/reload", kTeacher, with(reload_folder), kLong}};
}

}  // namespace judge
