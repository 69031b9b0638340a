#include "course/planning.h"
#include "course_web/authoring.h"
#include "course_web/objects.h"
#include "http/address.h"
#include "site/downloads.h"

namespace judge {
namespace {

http::Response add_copy(const CourseCall& call, const json::object& members, Diagnostics warnings) {
  add_assignment(call.course.ledger(), {call.viewer}, members);
  const CourseView view = call.view();
  const Assignment& made = view.assignment(string_member(members, "id"));
  for (const std::string& doubt : doubts_about(view, made)) warnings.push_back({"", 0, doubt});
  json::object object = assignment_object(view, made);
  object["warnings"] = warning_texts(warnings);
  http::Response response = json_reply(object, 201);
  response.headers["Location"] = call.web_site.path("assignments/" + http::encode_segment(made.id));
  return response;
}

AssignmentCopy own_copy(const CourseCall& call) {
  return copy_of(call.view().assignment(call.id), call.course.folder());
}

}  // namespace

http::Response handle_authoring::assignment_package(const CourseCall& call,
                                                    AuthoringState& /*state*/) {
  return zip_download(call.id + "-assignment.zip", files_of_copy(own_copy(call)));
}

http::Response handle_authoring::copy_assignment(const CourseCall& call, AuthoringState& state) {
  const AssignmentCopy copy = own_copy(call);
  return add_copy(call, members_of_copy(copy, Parcel(call, state.files).rest(), call.view()), {});
}

http::Response handle_authoring::bring_assignment(const CourseCall& call, AuthoringState& state) {
  Parcel parcel(call, state.files);
  const Path zip = parcel.file();
  const StagingFolder unpacked(call.course.folder());
  const Path folder = short_path(unpacked.path());
  AssignmentCopy copy;
  tell_faults_relative_to(zip.parent_path(), [&] {
    tell_faults_relative_to(folder, [&] { copy = unpack_copy(zip, folder); });
  });
  if (call.fields.switch_parameter("preview").value_or(false)) {
    return json_reply({{"id", copy.settings.at("id")},
                       {"title", copy.settings.at("title")},
                       {"practice", copy.is_practice},
                       {"problems", array_of(copy.problem_ids(), json_text)}});
  }
  json::object members = members_of_copy(copy, parcel.rest(), call.view());
  const std::lock_guard turn(state.changing);
  const Diagnostics warnings = open_desk(call).add_problems_of(copy, members);
  http::Response response = add_copy(call, members, warnings);
  parcel.use_up();
  return response;
}

}  // namespace judge
