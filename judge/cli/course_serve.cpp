#include <fmt/format.h>

#include "cli/backup_options.h"
#include "cli/output.h"
#include "cli/places.h"
#include "cli/serving.h"
#include "course/local_time.h"
#include "course_web/app.h"
#include "report/style.h"
#include "store/claim.h"

namespace judge {
namespace {

Fd lock_course(const Path& folder) {
  use_time_zone(
      read_course_settings(folder, Languages(config_folder() / "languages.yaml")).time_zone);
  return claim_folder(folder, "course serve");
}

// The teacher adds problems while it runs, so room is left for more.
Serving::Needs course_needs(const Path& folder) {
  constexpr std::size_t kLaterProblems = 50;
  const CourseSetup setup =
      load_course_setup(folder, {}, Languages(config_folder() / "languages.yaml"));
  print_warnings(setup.warnings);
  Serving::Needs needs(setup.settings.name, setup);
  needs.problems += kLaterProblems;
  needs.job_bytes = std::max(needs.job_bytes, Limits().memory_bytes);
  return needs;
}

std::string course_welcome(Course& course, const Serving& serving, const BackupPlan& backups) {
  const CourseView view = course.ledger().view(kJuryViewer);
  const auto students = std::ranges::count_if(
      view.records.teams, [](const auto& each) { return !each.second.is_removed; });
  return fmt::format(
      "{}: times are in {}\n{}, {}; {}{}"
      "Log in as teacher to do the rest. Ctrl-C stops the server, and nothing is lost.\n",
      Style::for_stream(STDOUT_FILENO).bold(view.records.settings().name),
      view.records.settings().time_zone, counted(students, "student"),
      counted(view.records.assignments.size(), "assignment"),
      serving.describe(view.records.offered(), "Students open:"), describe_backups(backups));
}

Exit run_course_serve(const Arguments& arguments) {
  const BackupPlan backups = backup_plan(arguments);
  Serving serving(arguments, lock_course, course_needs);
  Course course(".", serving.tools());
  const Upkeep upkeep(course, backups);
  return serving.run(*make_app(course, {serving.cache(), shipped_folder()}, serving.app_options()),
                     course_welcome(course, serving, backups));
}

}  // namespace

Command course_serve_command() {
  return {.name = "course serve",
          .operands = "DIR",
          .min_operands = 1,
          .max_operands = 1,
          .summary = "run a course's web site, and judge what is handed in",
          .example = "judge course serve cs1 --lan",
          .options = with_backup_options(serving_options()),
          .run = run_course_serve};
}

}  // namespace judge
