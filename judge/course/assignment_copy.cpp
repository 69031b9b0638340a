#include "course/assignment_copy.h"

#include <fmt/format.h>

#include "base/zip.h"
#include "course/local_time.h"
#include "course/problem_versions.h"
#include "hosting/refusal.h"
#include "report/json_values.h"

namespace judge {
namespace {

constexpr const char* kCopyName = "assignment.json";
constexpr int kCopyFormat = 1;

json::value seconds_or_null(const std::optional<Span>& span) {
  return span ? json::value(std::chrono::duration<double>(*span).count()) : nullptr;
}

std::optional<Span> span_member(const json::object& object, const char* key) {
  constexpr double kLongest = 1e10;
  const json::value* value = object.if_contains(key);
  if (value == nullptr || value->is_null()) return std::nullopt;
  if (!value->is_number() || std::abs(value->to_number<double>()) > kLongest)
    throw InputError(kCopyName, fmt::format("'{}' must be a number of seconds", key));
  return std::chrono::round<Span>(std::chrono::duration<double>(value->to_number<double>()));
}

json::object lasting_settings(json::object settings) {
  for (const char* key : {"opens", "due", "closes", "released", "share_marks", "share_code"})
    settings.erase(key);
  return settings;
}

bool is_given(const json::object& members, const char* key) {
  return !trim(string_member(members, key)).empty();
}

}  // namespace

Strings AssignmentCopy::problem_ids() const {
  Strings ids;
  for (const json::value& each : settings.at("problems").as_array())
    ids.push_back(string_member(each.as_object(), "id"));
  return ids;
}

AssignmentCopy copy_of(const Assignment& assignment, const Path& course) {
  AssignmentCopy copy{lasting_settings(to_object(assignment)), assignment.is_practice()};
  copy.library = course;
  if (assignment.due) copy.opens_before = wall_time_between(assignment.opens, *assignment.due);
  if (assignment.closes)
    copy.closes_after =
        wall_time_between(assignment.due.value_or(assignment.opens), *assignment.closes);
  return copy;
}

NamedContents files_of_copy(const AssignmentCopy& copy) {
  const std::string text = to_json(
      {{"format", kCopyFormat},
       {"settings", copy.settings},
       {"opens_before_s",
        seconds_or_null(copy.is_practice ? std::nullopt : std::optional(copy.opens_before))},
       {"closes_after_s", seconds_or_null(copy.closes_after)}});
  NamedContents files = {{kCopyName, Content::of(Blob::of(text + '\n'))}};
  for (const std::string& id : copy.problem_ids()) {
    std::ranges::move(problem_files(whole_problem_folder(copy.library, id), Path("problems") / id),
                      std::back_inserter(files));
  }
  return files;
}

AssignmentCopy unpack_copy(const Path& zip, const Path& folder) {
  Spool spool(disk_file());
  FileSet files;
  // Not read_zip(), which would leave out the problems' dot files.
  visit_zip(zip, Blob::open(zip), {.cure = "upload its problems one by one"}, [&](auto& entry) {
    const bool is_wanted = entry.name == kCopyName || *entry.name.begin() == "problems";
    if (entry.is_ordinary && is_wanted) files.emplace(entry.name, entry.unpack(spool));
  });
  for (const auto& [name, content] : fit_for_folder(zip, std::move(files)))
    write_new_file(folder / name, content);
  if (!is_file(folder / kCopyName) || !is_folder(folder / "problems")) {
    throw InputError(zip,
                     "this is not an assignment's zip; download one from the assignment's page in "
                     "the other course");
  }
  const json::object read = parse_json_object(
      open_limited(folder / kCopyName, limits::kYamlBytes, "settings").text(), kCopyName);
  if (const json::value* format = read.if_contains("format"); !format || *format != kCopyFormat)
    throw InputError(zip, "a newer judge made this zip; use that version or a later one");
  const json::value* settings = read.if_contains("settings");
  if (settings == nullptr || !settings->is_object())
    throw InputError(zip, "its settings are damaged; download it again");
  const std::optional<Span> opens_before = span_member(read, "opens_before_s");
  json::object members = lasting_settings(settings->as_object());
  if (opens_before) members["due"] = format_local(now());
  Assignment checked;
  change_assignment(members, checked);
  for (const AssignedProblem& each : checked.problems) {
    if (!is_folder(folder / "problems" / parse_course_id(each.id)))
      throw InputError(zip, fmt::format("it lacks the problem '{}'; download it again", each.id));
  }
  return {lasting_settings(to_object(checked)), !opens_before, opens_before.value_or(Span()),
          span_member(read, "closes_after_s"), folder};
}

json::object members_of_copy(const AssignmentCopy& copy, const json::object& changes,
                             const CourseView& view) {
  json::object members = copy.settings;
  if (members.at("title") == members.at("id")) members.erase("title");
  if (!copy.is_practice) {
    if (!is_given(changes, "due")) throw InputError("the copy needs a new deadline; give one");
    const Instant due = parse_due(string_member(changes, "due"));
    members["opens"] = format_local(std::min(due, after_wall_time(due, -copy.opens_before)));
    if (copy.closes_after)
      members["closes"] = format_local(std::max(due, after_wall_time(due, *copy.closes_after)));
  } else if (copy.closes_after) {
    const Instant opens = is_given(changes, "opens")
                              ? parse_opening(string_member(changes, "opens"))
                              : std::chrono::floor<std::chrono::minutes>(now());
    members["closes"] = format_local(after_wall_time(opens, *copy.closes_after));
  }
  for (const auto& [key, value] : changes) {
    if (key == "problems") throw InputError("a copy has the same problems; change them afterwards");
    if (!(key == "id" || key == "title") || is_given(changes, key.data())) members[key] = value;
  }
  // These are checked before any problem is copied.
  Assignment checked;
  change_assignment(members, checked);
  for (const Assignment& other : view.records.assignments) {
    if (to_lower(other.id) == to_lower(checked.id))
      conflict(fmt::format("there is already an assignment '{}'; choose another id", other.id));
  }
  return members;
}

Diagnostics draft_problems_of_copy(const AssignmentCopy& copy, const Path& course,
                                   const Drafts& drafts, const Libraries& libraries,
                                   json::object& members) {
  Diagnostics warnings;
  const Strings own_ids = copy.problem_ids();
  for (json::value& entry : members.at("problems").as_array()) {
    const std::string old_id = string_member(entry.as_object(), "id");
    const ProblemLocation location = Library(copy.library, {}).locate_id(old_id);
    const Problem problem = load_problem(location, Purpose::kJudge);
    if (problem.preparation.is_needed())
      throw InputError(location.folder, "this package has not been prepared; upload it alone");
    const auto is_taken = [&](const std::string& id) {
      return (id != old_id && contains(own_ids, id)) ||
             (is_folder(course / "problems" / id) &&
              !has_same_problem(course, id, problem, libraries));
    };
    std::string id = old_id;
    for (int number = 2; is_taken(id); ++number)
      id = parse_course_id(fmt::format("{}-{}", old_id, number));
    if (id != old_id) {
      warnings.push_back(
          {"", 0,
           fmt::format("the course has another problem called '{}', so the copy's is called '{}'",
                       old_id, id)});
    }
    if (!is_folder(course / "problems" / id)) drafts.copy_in(id, location, problem, libraries);
    entry.as_object()["id"] = id;
  }
  return warnings;
}

}  // namespace judge
