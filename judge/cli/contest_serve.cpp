#include <fmt/format.h>

#include "cli/output.h"
#include "cli/places.h"
#include "cli/serving.h"
#include "contest/contest.h"
#include "contest/folder.h"
#include "report/style.h"
#include "web/app.h"

namespace judge {
namespace {

// Also finds what is wrong with the files while their paths are still those that the user typed.
Serving::Needs needs_of(const Path& folder) {
  const Setup setup =
      load_setup(folder, Purpose::kJudge, Languages(config_folder() / "languages.yaml"));
  print_warnings(setup.warnings);
  return {setup.settings.name, setup};
}

void tell_of_sealing(const Sealing& sealing) {
  if (!sealing.edits.empty())
    print_warning("the folder has changed since it was last loaded, and these changes now count:");
  for (const Edit& edit : sealing.edits) print_warning(to_string(edit));
  for (const std::string& warning : sealing.warnings) print_warning(warning);
}

std::string describe_clock(const View& view) {
  const Schedule& when = view.records.timeline.schedule;
  if (!when.start) return "waiting for the jury to start it";
  if (!view.phase.started) return "starts at " + format_local(*when.start);
  const Timeline& timeline = view.records.timeline;
  const std::optional<Instant> end = timeline.moment(when.duration + timeline.overtime);
  if (!end) return "paused, until the jury resumes it";
  return (view.phase.ended ? "ended at " : "running until ") +
         format_local(std::chrono::floor<std::chrono::seconds>(*end));
}

std::string welcome(Contest& contest, const Serving& serving) {
  const View view = contest.ledger().view(kJuryViewer);
  const auto teams = std::ranges::count_if(
      view.records.teams, [](const auto& each) { return !each.second.is_removed; });
  return fmt::format(
      "{}: {}\n{}, {}; {}"
      "The problems are sealed as they are now; an edit waits for the jury's Reload.\n"
      "Ctrl-C stops the server. Nothing is lost, but the contest's clock runs on.\n",
      Style::for_stream(STDOUT_FILENO).bold(view.records.settings().name), describe_clock(view),
      counted(teams, "team"), counted(view.records.setup.problems.size(), "problem"),
      serving.describe(view.records.setup, "Teams open:"));
}

Exit run_contest_serve(const Arguments& arguments) {
  Serving serving(arguments, lock_contest, needs_of);
  Contest contest(".", serving.tools());
  tell_of_sealing(contest.reloader().last_sealing());
  return serving.run(*make_app(contest, serving.app_options()), welcome(contest, serving));
}

}  // namespace

Command contest_serve_command() {
  return {.name = "contest serve",
          .operands = "DIR",
          .min_operands = 1,
          .max_operands = 1,
          .summary = "run a contest's web site, and judge its submissions",
          .example = "judge contest serve spring --lan",
          .options = serving_options(),
          .run = run_contest_serve};
}

}  // namespace judge
