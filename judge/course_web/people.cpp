#include <fmt/format.h>

#include "course/enrolment.h"
#include "course_web/call.h"
#include "course_web/objects.h"
#include "http/forms.h"

namespace judge {
namespace {

json::object slip_object(const LoginSlip& slip) {
  return {{"account_id", id_or_null(slip.account.id)},
          {"username", json_text(slip.account.username)},
          {"name", json_text(slip.name)},
          {"password", slip.password}};
}

std::string optional_name(RequestFields& body, const char* key) {
  return trim(body.text(key)).empty() ? "" : parse_name(body.text(key));
}

// The file's own name, and not that of its copy here, goes in what is said of it.
std::vector<ListedStudent> read_sent_roster(const CourseCall& call, Diagnostics& warnings) {
  const std::string type = call.request.header("content-type");
  if (!http::is_multipart(type)) throw InputError("send the list as a form, in the field 'file'");
  for (const http::Part& part : http::parse_multipart(type, call.request.body)) {
    if (part.name != "file") continue;
    const std::string name = excerpt(clean_name(part.filename.value_or("roster.csv")));
    const auto rename = [&](Diagnostics& told) {
      for (Diagnostic& each : told) each.file = name;
    };
    const TemporaryFolder folder(fs::temp_directory_path(), "judge-roster-");
    const Path copy = folder.path() / ("roster" + lower_extension(replace_all(name, "/", "")));
    write_new_file(copy, Blob::of(part.content));
    const std::string encoding = call.fields.parameter("encoding");
    try {
      std::vector<ListedStudent> listed =
          read_class_list(copy, encoding.empty() ? "" : parse_encoding(encoding), warnings);
      rename(warnings);
      return listed;
    } catch (const InputError& error) {
      Diagnostics faults = error.diagnostics();
      rename(faults);
      throw InputError(faults);
    }
  }
  throw InputError("the form has no field 'file'");
}

// If an earlier try added them, no one has seen their passwords.
std::vector<LoginSlip> enrol(const CourseCall& call, const std::vector<ListedStudent>& listed,
                             bool drops_others) {
  if (!call.made) return take_roster(call.course, call.deed(), listed, drops_others);
  std::vector<LoginSlip> slips;
  const CourseView view = call.view();
  for (const ListedStudent& each : listed) {
    const Enrolment* student = view.records.find_student(each.id);
    if (student == nullptr || student->account < *call.made) continue;
    slips.push_back(reset_password(call.course, call.viewer, student->account));
    slips.back().name = each.name;
  }
  return slips;
}

}  // namespace

http::Response handle_course::students(const CourseCall& call) {
  const CourseView view = call.view();
  return json_reply(array_of(view.records.students, [&](const auto& each) {
    return student_object(view.records, each.second);
  }));
}

http::Response handle_course::roster(const CourseCall& call) {
  Diagnostics warnings;
  const std::vector<ListedStudent> listed = read_sent_roster(call, warnings);
  const bool drops_others = call.fields.switch_parameter("drop").value_or(false);
  const bool is_preview = call.fields.switch_parameter("preview").value_or(false);
  const CourseView view = call.view();
  const RosterChanges changes = compare_roster(view.records, listed, drops_others);
  const auto change = [&](const ListedStudent& each) {
    const auto profile = [](const std::string& name, const Enrolment& rest) {
      return json::object{{"name", name},
                          {"section", text_or_null(rest.section)},
                          {"email", text_or_null(rest.email)}};
    };
    return json::object{{"id", each.id},
                        {"name", each.name},
                        {"before", profile(view.records.teams.at(each.team).name,
                                           view.records.students.at(each.team))},
                        {"after", profile(each.name, each)}};
  };
  const auto names = [](const std::vector<ListedStudent>& students) {
    return array_of(students, [](const ListedStudent& each) {
      return json::object{{"id", each.id}, {"name", each.name}};
    });
  };
  return json_reply(
      {{"added", names(changes.added)},
       {"changed", array_of(changes.changed, change)},
       {"restored", names(changes.restored)},
       {"dropped", names(changes.dropped)},
       {"unchanged", changes.unchanged},
       {"slips",
        is_preview ? json::array() : array_of(enrol(call, listed, drops_others), slip_object)},
       {"warnings",
        array_of(warnings, [](const Diagnostic& each) { return json_text(to_string(each)); })}});
}

http::Response handle_course::add_student(const CourseCall& call) {
  RequestFields& body = call.fields.require_body();
  const ListedStudent student{{.id = parse_student_id(body.text("id")),
                               .section = optional_name(body, "section"),
                               .email = optional_name(body, "email")},
                              parse_name(body.text("name"))};
  if (!call.made && compare_roster(call.view().records, {student}, false).added.empty())
    conflict(fmt::format("the course has, or had, a student with the id '{}'{}", student.id,
                         student.email.empty() ? "" : " or that email"));
  const std::vector<LoginSlip> slips = enrol(call, {student}, false);
  if (slips.empty()) conflict("the class has just been changed; try again");
  return json_reply(slip_object(slips[0]), 201);
}

http::Response handle_course::edit_student(const CourseCall& call) {
  RequestFields& body = call.fields.require_body();
  judge::edit_student(call.course, call.deed(), call.student_id(),
                      [&](ListedStudent& student, bool& is_dropped) {
                        if (body.find("name") != nullptr)
                          student.name = parse_name(body.text("name"));
                        if (body.find("section") != nullptr)
                          student.section = optional_name(body, "section");
                        if (body.find("email") != nullptr)
                          student.email = optional_name(body, "email");
                        is_dropped = body.flag("dropped").value_or(is_dropped);
                      });
  const CourseView view = call.view();
  return json_reply(student_object(view.records, view.student(call.student_id())));
}

http::Response handle_course::accounts(const CourseCall& call) {
  const CourseView view = call.view();
  json::array objects;
  for (const auto& [id, account] : view.records.accounts) {
    if (account.team == 0 && !account.is_removed)
      objects.push_back(member_object(view.records, account));
  }
  return json_reply(objects);
}

http::Response handle_course::add_account(const CourseCall& call) {
  RequestFields& body = call.fields.require_body();
  const bool is_teacher =
      !body.text("type").empty() && choose(body.text("type"), {"assistant", "teacher"}) == 1;
  const std::string username = parse_username(body.text("username"));
  LoginSlip slip =
      call.made ? reset_password(call.course, call.viewer, *call.made)
                : judge::add_account(call.course, call.deed(), username,
                                     is_teacher ? Account::Role::kAdmin : Account::Role::kJudge);
  slip.name = slip.account.username;
  return json_reply(slip_object(slip), 201);
}

http::Response handle_course::remove_account(const CourseCall& call) {
  const CourseView view = call.view();
  if (const Account* account = find_id(view.records.accounts, parse_id(call.id));
      account != nullptr && account->team != 0)
    conflict("this is a student's account; drop the student instead");
  return handle::delete_account(call);
}

}  // namespace judge
