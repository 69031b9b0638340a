#include "course/importing.h"

#include <fmt/format.h>

#include "classroom/lateness.h"
#include "course/local_time.h"
#include "course_web/reports.h"
#include "http/forms.h"

namespace judge {
namespace {

constexpr const char* kOnTime = "on_time";
constexpr const char* kPlatformsTimes = "platform";

Instant parse_arrival(const std::string& text) {
  return parse_opening(with_date(text));
}

std::string chosen_text(const json::value& value) {
  if (!value.is_string()) throw InputError("each choice must be a text, such as a student's id");
  return std::string(value.get_string());
}

void read_choices(std::string_view text, ImportOrder& order) {
  for (const auto& [kind, members] : parse_json_object(text, "'choices'")) {
    const std::size_t which = choose(kind, {"owners", "problems", "times"});
    if (!members.is_object())
      throw InputError(fmt::format("'{}' must be an object", std::string_view(kind)));
    for (const auto& [key, value] : members.get_object()) {
      if (which == 1) order.problems[key] = chosen_text(value);
      if (which == 2) order.times[key] = parse_arrival(chosen_text(value));
      if (which != 0) continue;
      Strings& ids = order.owners[key];
      if (value.is_null()) continue;
      for (const json::value& id : value.is_array() ? value.get_array() : json::array(1, value))
        ids.push_back(chosen_text(id));
    }
  }
}

// The zip is put in the folder.
ImportOrder read_import_order(const CourseCall& call, const Path& folder) {
  const std::string type = call.request.header("content-type");
  if (!http::is_multipart(type)) throw InputError("send the zip as a form, in the field 'file'");
  ImportOrder order;
  for (const http::Part& part : http::parse_multipart(type, call.request.body)) {
    if (part.name == "choices") {
      read_choices(part.content, order);
    } else if (part.name != "file") {
      call.fields.note_unused(part.name);
    } else if (!order.zip.empty() || !part.content.starts_with("PK")) {
      throw InputError("send one zip: the platform's download, or a folder for each student");
    } else {
      write_new_file(order.zip = folder / "download.zip", Blob::of(part.content));
    }
  }
  if (order.zip.empty()) throw InputError("the form has no field 'file'");
  const std::string encoding = call.fields.parameter("encoding");
  if (!encoding.empty()) order.encoding = parse_encoding(encoding);
  const std::string time = call.fields.parameter("time");
  order.uses_platforms_times = time == kPlatformsTimes;
  if (!contains(Strings{"", kOnTime, kPlatformsTimes}, time)) order.time = parse_arrival(time);
  return order;
}

// The copy's name here would mean nothing to the teacher.
ImportPlan plan_sent_zip(const CourseView& view, const Assignment& assignment,
                         const ImportOrder& order) try {
  return plan_import(view, assignment, order);
} catch (const InputError& error) {
  if (error.diagnostics().front().file.empty()) throw;
  const std::string& message = error.diagnostics().front().message;
  if (dynamic_cast<const TooLarge*>(&error) == nullptr) throw InputError(message);
  throw TooLarge(message.substr(0, message.rfind(';')) + "; send the zip in parts");
}

const char* import_status(const ImportPlan::Work& work) {
  return work.refusal ? "refused" : work.is_known ? "known" : "new";
}

json::object imported_work_object(const ImportPlan::Work& work) {
  return {{"problem_id", work.submission.problem},
          {"files", array_of(work.paths, json_text)},
          {"language_id", text_or_null(work.submission.language)},
          {"status", import_status(work)},
          {"reason", work.refusal ? json::value(notice_object(*work.refusal)) : nullptr},
          {"time", format_local(work.submission.time)},
          {"late_s", std::chrono::duration<double>(work.late).count()},
          {"said_late", work.is_said_late},
          {"attempts", work.attempts},
          {"submission_id", id_or_null(work.submission.id)}};
}

json::object left_file_object(const ImportPlan::LeftFile& file) {
  return {{"path", json_text(file.path)},
          {"reason", notice_object(file.reason)},
          {"routine", file.is_routine},
          {"code", file.is_code}};
}

json::object stranger_object(const ImportPlan::Stranger& stranger) {
  return {{"label", json_text(stranger.label)},
          {"reason", notice_object(stranger.reason)},
          {"files", array_of(stranger.paths, json_text)}};
}

json::object import_counts(const ImportPlan& plan) {
  std::map<std::string, std::size_t> counts;
  for (const ImportPlan::Owner& owner : plan.owners) {
    for (const ImportPlan::Work& work : owner.work) ++counts[import_status(work)];
    counts["undecided"] += owner.undecided.size();
  }
  json::object object = {{"unmatched", plan.strangers.size()}, {"absent", plan.absent.size()}};
  for (const char* key : {"new", "known", "refused", "undecided"}) object[key] = counts[key];
  return object;
}

json::object import_object(const CourseRecords& records, const ImportPlan& plan) {
  constexpr const char* kPlatformNames[] = {"", "moodle", "canvas", "blackboard"};
  const auto person = [&](Id team) {
    return json::object{{"id", records.students.at(team).id},
                        {"name", json_text(records.teams.at(team).name)}};
  };
  const auto owner_object = [&](const ImportPlan::Owner& owner) {
    json::object object = person(owner.team);
    object["labels"] = array_of(owner.labels, json_text);
    object["undecided"] = array_of(owner.undecided, json_text);
    object["work"] = array_of(owner.work, imported_work_object);
    object["ignored"] = array_of(owner.left, left_file_object);
    return object;
  };
  return {{"platform", text_or_null(kPlatformNames[static_cast<int>(plan.platform)])},
          {"has_times", plan.has_times()},
          {"counts", import_counts(plan)},
          {"students", array_of(plan.owners, owner_object)},
          {"unmatched", array_of(plan.strangers, stranger_object)},
          {"stray", array_of(plan.stray, left_file_object)},
          {"absent", array_of(plan.absent, person)},
          {"warnings", array_of(plan.warnings, notice_object)}};
}

}  // namespace

http::Response handle_report::import_zip(const CourseCall& call) {
  const CourseView view = call.view();
  const Assignment& assignment = view.assignment(call.id);
  const bool is_preview = call.fields.switch_parameter("preview").value_or(false);
  const TemporaryFolder folder(fs::temp_directory_path(), "judge-import-");
  const ImportOrder order = read_import_order(call, folder.path());
  ImportPlan plan = plan_sent_zip(view, assignment, order);
  if (!is_preview) call.once([&](const Deed& deed) { import_work(call.course, deed, plan); });
  json::object reply = import_object(view.records, plan);
  reply["imported"] = !is_preview;
  reply["time"] = order.time                   ? format_local(*order.time)
                  : order.uses_platforms_times ? kPlatformsTimes
                                               : kOnTime;
  return json_reply(reply);
}

}  // namespace judge
