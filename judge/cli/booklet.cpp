#include "web/booklet.h"

#include <fmt/format.h>

#include "cli/context.h"
#include "cli/output.h"
#include "cli/places.h"
#include "contest/ledger.h"
#include "contest/storage.h"
#include "report/json.h"
#include "report/json_values.h"

namespace judge {
namespace {

const Strings& paper_names() {
  static const Strings names = {"a4", "letter"};
  return names;
}

bool is_contest(const std::string& name) {
  return is_file(Path(name) / kSettingsName) && is_file(Path(name) / kDatabaseName);
}

BookletOrder order_of_contest(const Arguments& arguments, const Libraries& libraries,
                              Diagnostics& warnings) {
  if (arguments.operands.size() > 1)
    throw InputError("a contest's folder makes a booklet of its own; name nothing beside it");
  if (arguments.has("rules"))
    throw InputError("--rules",
                     fmt::format("a contest has its own, in {}; leave this out", kSettingsName));
  const Path folder = arguments.operands[0];
  require_contest(folder);
  Setup setup = load_setup(folder, Purpose::kDescribe, libraries.languages);
  add_tasks(setup, libraries);
  warnings = setup.warnings;
  Database database(folder, Database::Mode::kSnapshot);
  for (const Edit& edit : edits_between(load_snapshot(database), snapshot_of(setup))) {
    warnings.push_back(
        {"", 0,
         to_string(edit) + " since the server last loaded it, and the booklet follows the files"});
  }
  return booklet_order(Ledger(database, std::move(setup), false).view({}).records,
                       arguments.has("warm-up"));
}

BookletOrder order_of_problems(const Arguments& arguments, Context& context,
                               std::vector<ProblemLocation>& locations, const Libraries& libraries,
                               Diagnostics& warnings) {
  if (arguments.has("warm-up"))
    throw InputError("--warm-up", "only a contest has warm-up problems; name its folder");
  const auto parse_rules = [](const std::string& text) {
    return rules_names()[choose(to_lower(text), rules_names())];
  };
  BookletOrder order{.rules = arguments.parsed("rules", parse_rules).value_or("")};
  std::ranges::copy(libraries.languages.all(), std::back_inserter(order.known_languages));
  locations = context.locate_all(arguments.operands);
  if (locations.size() > limits::kContestProblems)
    throw InputError(
        fmt::format("a booklet may have {} problems; name fewer", limits::kContestProblems));
  ProblemSet offered;
  for (ProblemLocation& location : locations) {
    const Problem problem = context.load(location, Purpose::kDescribe);
    warnings.insert(warnings.end(), problem.warnings.begin(), problem.warnings.end());
    offered.problems.push_back(offer_problem(
        {.id = problem.id, .label = nth_label(offered.problems.size())}, problem, {}));
  }
  add_tasks(offered, libraries);
  order.problems = std::move(offered.problems);
  return order;
}

// Any other HTML file may be an earlier booklet.
void refuse_own_files(const Arguments& arguments, const BookletOrder& order, const Path& out) {
  Paths own = {Path(arguments.operands[0]) / kSlipsName};
  for (const OfferedProblem& each : order.problems) {
    for (const auto* files : {&each.problem->statements, &each.problem->attachments}) {
      for (const auto& [name, file] : *files) own.push_back(file);
    }
  }
  if (std::ranges::any_of(
          own, [&](const Path& file) { return is_file(file) && real_path(file) == out; }))
    throw InputError(arguments.text("out"),
                     "--out would overwrite this, which is no booklet; choose another name");
}

std::string summary_json(const BookletOrder& order, const Booklet& booklet,
                         const std::string& out) {
  json::array problems;
  for (const OfferedProblem& each : order.problems) {
    problems.push_back(json::object{{"id", json_text(each.id)},
                                    {"label", json_text(each.label)},
                                    {"title", json_text(booklet.titles[problems.size()])}});
  }
  return json_document({{"out", json_text(out)},
                        {"lang", json_text(booklet.language)},
                        {"problems", std::move(problems)}});
}

Exit run_booklet(const Arguments& arguments) {
  Context context(arguments);
  const std::string name = arguments.required("out", "booklet.html").back();
  if (lower_extension(name) == ".pdf")
    throw InputError(name,
                     "a booklet is HTML; name a .html file, and print that to PDF from a browser");
  const auto parse_paper = [](const std::string& text) {
    return paper_names()[choose(to_lower(text), paper_names())];
  };
  const Path out = report_path(arguments, "out", {".html", ".htm"});

  const Languages languages(config_folder() / "languages.yaml");
  const Libraries libraries{languages, header_folders()};
  Diagnostics warnings;
  std::vector<ProblemLocation> locations;
  BookletOrder order = std::ranges::any_of(arguments.operands, is_contest)
                           ? order_of_contest(arguments, libraries, warnings)
                           : order_of_problems(arguments, context, locations, libraries, warnings);
  refuse_own_files(arguments, order, out);
  order.title = arguments.parsed("title", parse_name).value_or(order.title);
  order.date = arguments.parsed("date", parse_name).value_or(order.date);
  order.paper = arguments.parsed("paper", parse_paper).value_or("");
  order.language = to_lower(arguments.text("lang"));
  order.language.resize(std::min(order.language.size(), order.language.find_first_of("-_")));

  Booklet booklet = make_booklet(order, shipped_folder() / "katex");
  for (const OfferedProblem& each : order.problems) require_undamaged(*each.problem);
  for (const ProblemLocation& location : locations) name_the_zip(location, booklet.warnings);
  warnings.insert(warnings.end(), booklet.warnings.begin(), booklet.warnings.end());
  print_warnings(warnings);
  write_report(out, booklet.html);
  print_result(context.json
                   ? with_warnings(summary_json(order, booklet, name), warnings)
                   : fmt::format("{} has {}; open it in a browser, and print it\n",
                                 excerpt(name, 200), counted(order.problems.size(), "problem")));
  return Exit::kYes;
}

}  // namespace

Command booklet_command() {
  return {
      .name = "booklet",
      .operands = "PROBLEM...",
      .min_operands = 1,
      .max_operands = SIZE_MAX,
      .summary = "write problems, or a contest's, as one HTML file to print",
      .example = "judge booklet sudoku-valid target-sudoku --out booklet.html",
      .options = {{"out", "FILE", "the HTML file to write"},
                  {"lang", "CODE", "en or zh (default: en, unless all statements are Chinese)",
                   locale_names()},
                  {"title", "TEXT", "for the cover (default: the contest's name)"},
                  {"date", "TEXT", "for the cover (default: the contest's start)"},
                  {"rules", "RULES", "icpc, which leaves scoring out, ioi or oi", rules_names()},
                  {"paper", "SIZE", "a4 or letter (default: as chosen when printing)",
                   paper_names()},
                  {"warm-up", "", "print a contest's warm-up problems instead"}},
      .run = run_booklet};
}

}  // namespace judge
