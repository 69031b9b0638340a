#include <fmt/format.h>

#include "cli/output.h"
#include "cli/places.h"
#include "cli/shared_options.h"
#include "course/folder.h"
#include "course/local_time.h"
#include "report/json.h"
#include "report/json_values.h"
#include "report/style.h"

namespace judge {
namespace {

json::object course_account_object(const LoginSlip& slip) {
  const bool is_student = slip.account.team != 0;
  return {{"username", slip.account.username},
          {"password", slip.password},
          {"type", course_role_name(slip.account.role)},
          {"id", is_student ? json_text(slip.account.username) : nullptr},
          {"name", slip.name}};
}

std::string describe_course(const CourseSettings& settings, const std::vector<LoginSlip>& slips,
                            const Path& folder) {
  const Style style = Style::for_stream(STDOUT_FILENO);
  return fmt::format(
      "{0}: {1}; times are in {2}\n\n"
      "You log in as {3} with the password {4}\n"
      "Print the students' login slips from {5}\n"
      "Set work with: judge course assign {6} week1 --problem PROBLEM --due TIME\n"
      "Or do that in the browser, after: judge course serve {6} --lan\n",
      style.bold(settings.name), counted(slips.size() - 1, "student"), settings.time_zone,
      style.bold(kTeacherUsername), style.bold(slips.front().password),
      excerpt((folder / kSlipsName).string(), 200), printable(pasteable(folder)));
}

Exit run_course_init(const Arguments& arguments) {
  const Path folder = arguments.operands[0];
  CourseSettings settings{
      .name = arguments.parsed("name", parse_name)
                  .value_or(
                      excerpt(real_path(folder).filename().string(), limits::kNameCharacters - 3)),
      .time_zone = arguments.has("timezone") ? *arguments.parsed("timezone", parse_time_zone)
                                             : machine_time_zone(),
      .locale = arguments.parsed("locale", parse_locale).value_or(Locale::kEnglish),
      .languages = chosen_languages(arguments)};
  Diagnostics warnings;
  const std::vector<ListedStudent> students =
      arguments.has("roster")
          ? read_class_list(arguments.text("roster"),
                            arguments.parsed("encoding", parse_encoding).value_or(""), warnings)
          : std::vector<ListedStudent>();
  const std::vector<LoginSlip> slips = create_course(folder, settings, students);
  print_warnings(warnings);
  print_result(
      arguments.has("json")
          ? with_warnings(json_document({{"course", settings.name},
                                         {"timezone", settings.time_zone},
                                         {"accounts", array_of(slips, course_account_object)}}),
                          warnings)
          : describe_course(settings, slips, folder));
  return Exit::kYes;
}

}  // namespace

Command course_init_command() {
  return {.name = "course init",
          .operands = "DIR",
          .min_operands = 1,
          .max_operands = 1,
          .summary = "make a course for a term, with its students and login slips",
          .example = "judge course init cs1 --roster class.csv",
          .options = {{"roster", "CSV", "the class's list, with columns for the id and the name"},
                      {"name", "TEXT", "shown on its pages (default: the folder's)"},
                      {"timezone", "ZONE",
                       "of its deadlines, such as Asia/Shanghai (default: this machine's)"},
                      {"language", "ID", "allow only this; may be repeated"},
                      {"locale", "NAME", "the language of the exported sheets: en or zh",
                       locale_names()},
                      {"encoding", "NAME", "of a list that is not Unicode, such as cp1251"}},
          .run = run_course_init};
}

}  // namespace judge
