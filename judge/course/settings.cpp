#include "course/settings.h"

#include <fmt/format.h>

#include <set>

#include "base/yaml_reader.h"
#include "course/local_time.h"
#include "hosting/accounts.h"
#include "hosting/language_settings.h"
#include "package/load.h"

namespace judge {
namespace {

constexpr int kCourseFormat = 1;

OfferedProblem load_course_problem(const Path& folder, const std::string& id,
                                   const CourseSettings& settings) try {
  if (!is_folder(folder / "problems" / id))
    throw InputError(folder / "problems" / id,
                     "an assignment has this problem; put its folder back");
  Problem problem = load_problem(Library(folder, {}).locate_id(id), Purpose::kJudge);
  if (problem.preparation.is_needed())
    throw InputError(
        problem.spec,
        "this package still needs its tests or its time limit made; upload it instead");
  require_markable(problem);
  return offer_problem({id, id}, std::move(problem), settings.language_flags);
} catch (const InputError& error) {
  return offer_problem({id, id}, stand_in_for(id, folder / "problems" / id, error, "the course"),
                       {}, error.what());
}

}  // namespace

CourseSettings read_course_settings(const Path& folder, const Languages& languages) {
  const Path file = (folder / kCourseSettingsName).lexically_normal();
  if (!is_file(file)) {
    throw InputError(folder, fmt::format("there is no {} that can be read here; name a course's "
                                         "folder, or make one with `judge course init`",
                                         kCourseSettingsName));
  }
  const YamlNode root = load_yaml(file);
  if (const YamlNode* format = root.find("format");
      format != nullptr && parse_number(format->scalar) > kCourseFormat)
    throw InputError(file, "a newer judge wrote this course; use that version or a later one");
  using Node = const YamlNode&;
  CourseSettings settings;
  YamlReader yaml(file);
  yaml.require(root, "name", "Programming 1");
  yaml.require(root, "timezone", "Asia/Shanghai");
  std::vector<YamlReader::Field> fields = {
      {"format", [&](Node n) { YamlReader::integer(n, 1, kCourseFormat); }},
      {"name", [&](Node n) { settings.name = parse_name(YamlReader::text(n)); }},
      {"timezone", [&](Node n) { settings.time_zone = parse_time_zone(YamlReader::text(n)); }},
      {"locale", [&](Node n) { settings.locale = parse_locale(YamlReader::text(n)); }}};
  add_language_fields(yaml, languages.ids(), settings.languages, settings.language_flags, fields);
  yaml.read_map(root, fields);
  if (const Diagnostics faults = yaml.faults(); !faults.empty()) throw InputError(faults);
  return settings;
}

void require_markable(const Problem& problem) {
  if (problem.objective == Objective::kLowest)
    throw InputError(problem.spec, "a lower score is better here, so its scores are no marks");
}

CourseSetup load_course_setup(const Path& folder, const Strings& assigned,
                              const Languages& languages,
                              const RequireInstalled& require_installed) {
  CourseSetup setup{{}, read_course_settings(folder, languages)};
  std::set<std::string, decltype(&natural_less)> ids(assigned.begin(), assigned.end(),
                                                     natural_less);
  for (const Path& each :
       is_folder(folder / "problems") ? list_folder(folder / "problems") : Paths()) {
    if (is_folder(each)) ids.insert(each.filename());
  }
  if (ids.size() > limits::kCourseProblems)
    throw InputError(folder, fmt::format("a course may have {} problems", limits::kCourseProblems));
  for (const std::string& id : ids) {
    const Problem& problem =
        *setup.problems.emplace_back(load_course_problem(folder, id, setup.settings)).problem;
    for (Diagnostic each : problem.warnings) {
      each.message = without_flags(each.message);
      setup.warnings.push_back(std::move(each));
    }
  }
  choose_languages(languages, require_installed, setup.settings.languages, setup);
  return setup;
}

std::string format_course_settings(const CourseSettings& settings) {
  Strings languages;
  std::ranges::transform(settings.languages, std::back_inserter(languages), yaml_quoted);
  return fmt::format(
      R"(# After an edit, press Reload on the Problems page. A new time zone needs a restart.
format: {}
name: {}
# Deadlines are typed and shown in this zone.
timezone: {}
# The language of the exported sheets: en or zh.
locale: {}
# What students may use. If there are none, all that are installed.
languages: [{}]
# For other compiler flags, add language_flags: {{cpp: [-O2, -std=c++14]}}
)",
      kCourseFormat, yaml_quoted(settings.name), settings.time_zone,
      locale_names().at(static_cast<std::size_t>(settings.locale)), join(languages, ", "));
}

}  // namespace judge
