#include <fmt/format.h>

#include "cli/context.h"
#include "cli/output.h"
#include "cli/places.h"
#include "cli/shared_options.h"
#include "contest/folder.h"
#include "report/json.h"
#include "report/json_values.h"
#include "report/style.h"

namespace judge {
namespace {

Settings read_options(const Arguments& arguments) {
  Settings settings;
  Schedule& when = settings.schedule;
  settings.name = arguments.parsed("name", parse_name).value_or("");
  const auto parse_rules = [](const std::string& text) {
    return Rules(choose(to_lower(text), rules_names()));
  };
  settings.rules = arguments.parsed("rules", parse_rules).value_or(Rules::kIcpc);
  if (arguments.text("start") != "now") when.start = arguments.parsed("start", parse_instant);
  when.duration = arguments.parsed("duration", parse_contest_duration).value_or(when.duration);
  const auto parse_within = [&](const std::string& text) {
    return parse_freeze(text, when.duration);
  };
  when.freeze = arguments.parsed("freeze", parse_within).value_or(Span());
  const auto parse_own_time = [&](const std::string& text) {
    return parse_window(text, when.duration);
  };
  settings.window = arguments.parsed("window", parse_own_time).value_or(Span());
  const auto parse_openness = [](const std::string& text) {
    return Openness(choose(to_lower(text), openness_names()));
  };
  settings.scoreboard = arguments.parsed("scoreboard", parse_openness).value_or(Openness::kPublic);

  const auto parse_practice = [](const std::string& text) {
    return choose(text, {"before", "after", "both"});
  };
  const std::optional<std::size_t> practice = arguments.parsed("practice", parse_practice);
  settings.practice_before = (practice && practice != 1) || arguments.has("warm-up");
  settings.practice_after = practice && practice != 0;

  settings.languages = chosen_languages(arguments);
  return settings;
}

void warn_of_surprises(const ContestOrder& order) {
  const Schedule& when = order.settings.schedule;
  if (when.start && *when.start + when.duration <= now()) {
    print_warning(fmt::format("starting at {}, the contest is already over; edit 'start:' in {}",
                              format_local(*when.start), kSettingsName));
  }
  if (order.settings.practice_before && order.warm_ups.empty()) {
    print_warning("with no --warm-up problem, practice shows the contest's own before the start");
  }
}

std::string contest_json(const NewContest& contest) {
  const auto account = [](const LoginSlip& slip) {
    const bool is_team = slip.account.team != 0;
    return json::object{
        {"username", slip.account.username},
        {"password", slip.password},
        {"type", is_team ? "team" : "admin"},
        {"team_id", is_team ? json_text(std::to_string(slip.account.team)) : nullptr},
        {"name", slip.name}};
  };
  return json_document(
      {{"contest", contest.settings.id}, {"accounts", array_of(contest.slips, account)}});
}

std::string describe_contest(const NewContest& contest, const Path& folder) {
  const Settings& settings = contest.settings;
  const Schedule& when = settings.schedule;
  const Style style = Style::for_stream(STDOUT_FILENO);
  std::string text = fmt::format(
      "{}: {}, {} rules, {} from {}{}\n", style.bold(settings.name),
      counted(contest.slips.size() - 1, "team"),
      rules_names().at(static_cast<std::size_t>(settings.rules)), format_span(when.duration),
      when.start ? format_local(*when.start) : "when the jury starts it",
      when.freeze > Span() ? ", frozen for the last " + format_span(when.freeze) : "");
  if (settings.window > Span())
    text += fmt::format("Each team has {}, from when it starts.\n", format_span(settings.window));
  for (const ProblemEntry& problem : settings.problems) {
    text += fmt::format("  {:<3}{}  {}", problem.label, problem.id, problem.title);
    text.erase(text.find_last_not_of(' ') + 1).append("\n");
  }
  const std::string shown = excerpt(folder.string(), 200);
  return text + fmt::format(
                    "\nThe jury logs in as {} with the password {}\n"
                    "Print the teams' login slips from {}\n"
                    "Then run: judge contest serve {} --lan\n",
                    style.bold(kJuryUsername), style.bold(contest.slips.front().password),
                    excerpt((folder / kSlipsName).string(), 200),
                    mentions(shown, " ") ? '\'' + shown + '\'' : shown);
}

Exit run_contest_init(const Arguments& arguments) {
  Context context(arguments);
  ContestOrder order{read_options(arguments), arguments.text("start") == "now"};
  for (const std::string& name : arguments.required("problem", "target-sudoku")) {
    context.load(order.problems.emplace_back(context.library.locate(name, context.cache)),
                 Purpose::kJudge);
  }
  for (const std::string& name : arguments.all("warm-up")) {
    context.load(order.warm_ups.emplace_back(context.library.locate(name, context.cache)),
                 Purpose::kJudge);
  }
  Diagnostics warnings;
  order.teams =
      read_applicants(arguments.required("teams", "12, or --teams teams.csv").back(), warnings);

  const Languages languages(config_folder() / "languages.yaml");
  const NewContest contest =
      create_contest(arguments.operands[0], order, {languages, header_folders()});
  print_warnings(warnings);
  print_warnings(contest.warnings, warnings);
  warn_of_surprises(order);
  print_result(context.json ? with_warnings(contest_json(contest), warnings)
                            : describe_contest(contest, arguments.operands[0]));
  return Exit::kYes;
}

}  // namespace

Command contest_init_command() {
  return {.name = "contest init",
          .operands = "DIR",
          .min_operands = 1,
          .max_operands = 1,
          .summary = "make a contest, with its problems, teams and login slips",
          .example = "judge contest init spring --problem target-sudoku --teams 12 --start now",
          .options = {{"problem", "PROBLEM", "one of its problems; may be repeated"},
                      {"teams", "N|CSV", "a number of teams, or a list with a column 'name'"},
                      {"start", "now|TIME", "such as 14:30 (default: when the jury starts it)"},
                      {"duration", "T", "such as 90m (default: 2h)"},
                      {"freeze", "T", "hide new results for this long before the end (default: 0)"},
                      {"rules", "RULES", "icpc (default), ioi or oi", rules_names()},
                      {"scoreboard", "WHO", "who sees standings: public (default), teams or jury",
                       openness_names()},
                      {"window", "T", "each team's own time, from when it chooses to start"},
                      {"name", "TEXT", "shown on its pages (default: the folder's)"},
                      {"language", "ID", "allow only this; may be repeated"},
                      {"practice",
                       "WHEN",
                       "allow unranked submissions: before, after or both",
                       {"before", "after", "both"}},
                      {"warm-up", "PROBLEM", "a problem for practice before the start"}},
          .run = run_contest_init};
}

}  // namespace judge
