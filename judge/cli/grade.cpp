#include <fmt/format.h>

#include "classroom/flags.h"
#include "classroom/lateness.h"
#include "classroom/matching.h"
#include "classroom/summary.h"
#include "cli/broker_options.h"
#include "cli/context.h"
#include "cli/output.h"
#include "cli/places.h"
#include "cli/shared_options.h"
#include "model/transcript.h"
#include "package/foreign.h"
#include "package/formats.h"
#include "report/json.h"
#include "report/progress_line.h"
#include "task/sealer.h"

namespace judge {
namespace {

std::vector<GradedProblem> weigh(const std::vector<Problem>& problems, const Strings& ids,
                                 const Arguments& arguments, const Libraries& libraries) {
  std::vector<GradedProblem> graded;
  graded.reserve(problems.size());
  for (const Problem& problem : problems) {
    graded.emplace_back(problem.title,
                        if_undamaged(problem, [&] { return seal(make_task(problem, libraries)); }));
  }
  for (const auto& [at, weight] : given_weights(arguments, ids)) graded[at].weight = weight;
  return graded;
}

ProblemNames name_problems(const std::vector<Problem>& problems, const Strings& ids,
                           const Arguments& arguments, const Library& library) {
  ProblemNames names;
  for (const Problem& problem : problems) add_problem_names(problem, problem.title, names);
  for (const std::string& setting : arguments.all("alias")) {
    const auto [alias, id] = split_setting(setting, "--alias q1=target-sudoku");
    names.add(ids[choose(id, ids)], alias, true);
  }
  add_other_problems(library.ids(), names);
  return names;
}

// Empty if there is none.
Path lemon_contest_at(const Path& path) {
  const Path file = is_folder(path) ? foreign_marker(path) : path;
  return lower_extension(file) == ".cdf" ? file : Path();
}

// LemonLime itself ignores case, though the exam that it stands in for does not.
void set_name_rules(const Arguments& arguments, const Path& lemon_contest,
                    std::vector<GradedProblem>& problems) {
  const bool is_strict = arguments.has("strict-names");
  if (!is_strict && lemon_contest.empty()) return;
  const Strings its_tasks = lemon_contest.empty() ? Strings() : lemon_tasks(lemon_contest);
  for (GradedProblem& each : problems) {
    const Judging& problem = each.problem();
    if (problem.facts().takes_outputs) continue;
    NameRule& rule = each.name_rule.emplace(NameRule{.ignores_case = !is_strict});
    for (const std::string& setting : arguments.all("alias")) {
      const auto [alias, id] = split_setting(setting, "--alias q1=target-sudoku");
      if (id == problem.id) rule.stems.push_back(alias);
    }
    if (contains(its_tasks, problem.id))
      rule.place = lemon_has_subfolder(lemon_contest, problem.id) ? NameRule::Place::kSubfolder
                                                                  : NameRule::Place::kTop;
    else if (const Path input = problem.facts().input_file; input.extension() == ".in")
      rule.stems.push_back(input.stem());
    rule.stems.push_back(problem.id);
  }
}

// Prints those that the book has gained since the last call.
class ClassWarnings {
 public:
  void print(const Gradebook& book, Diagnostics& kept) {
    for (; encodings_ < book.encodings.size(); ++encodings_) {
      const AssumedEncoding& assumed = book.encodings[encodings_];
      print_warnings(
          {{assumed.file, 0,
            describe(assumed) + "; if that is wrong, name its encoding, as in --encoding cp1251"}},
          kept);
    }
    for (; others_ < book.warnings.size(); ++others_)
      print_warnings({book.warnings[others_]}, kept);
  }

 private:
  std::size_t encodings_ = 0;
  std::size_t others_ = 0;
};

Exit run_grade(const Arguments& arguments) {
  Context context(arguments);
  const Workforce workforce(arguments);
  Path download = arguments.operands[0];
  Strings named = arguments.all("problem");
  // A LemonLime contest has both its problems and its contestants.
  const Path contest = lemon_contest_at(download);
  if (!contest.empty()) {
    download = contest.parent_path() / "source";
    for (const std::string& task : named.empty() ? lemon_tasks(contest) : Strings())
      named.push_back(contest.string() + ':' + task);
  }
  if (named.empty()) arguments.required("problem", "target-sudoku");
  const Path destination = arguments.required("out", "marks").back();
  if (real_path(destination) == real_path(download))
    throw InputError("--out", "it is the students' folder; name another");
  std::vector<Problem> problems;
  Strings ids;
  Diagnostics warnings;
  for (const std::string& name : named) {
    const Problem& problem = problems.emplace_back(context.load(name, Purpose::kJudge));
    print_warnings(problem.warnings, warnings);
    if (problem.objective == Objective::kLowest)
      throw InputError(problem.spec,
                       "a lower score is better here, so its scores are no marks; judge each "
                       "submission with `judge check`");
    if (problem.objective == Objective::kHighest)
      print_warnings({{problem.spec, 0,
                       "its score has no full marks, so it adds 0 to the most that can be earned; "
                       "give it a 'range' or a 'max_score'"}},
                     warnings);
    if (contains(ids, problem.id))
      throw InputError("--problem",
                       fmt::format("two problems are called '{}'; name each once", problem.id));
    ids.push_back(problem.id);
  }
  GradeOrder order{.download = download,
                   .roster = arguments.text("roster"),
                   .encoding = arguments.parsed("encoding", parse_encoding).value_or(""),
                   .has_folder_for_each = !contest.empty(),
                   .names = name_problems(problems, ids, arguments, context.library),
                   .deadline = arguments.parsed("deadline", parse_deadline),
                   .column = arguments.text("column"),
                   .shows_secrets = arguments.has("show-secrets"),
                   .codemirror = shipped_folder() / "codemirror",
                   .marking = {.diagnoses = !arguments.has("no-diagnosis"),
                               .starts_afresh = arguments.has("rejudge"),
                               .warn = print_warning}};
  for (const std::string& starter : arguments.all("starter")) order.starters.emplace_back(starter);
  for (const Path earlier : arguments.all("earlier")) {
    const Path its = lemon_contest_at(earlier);
    order.earlier.push_back(its.empty() ? earlier : its.parent_path() / "source");
  }
  for (const std::string& file : arguments.all("overrides")) order.overrides.emplace_back(file);

  Paths hidden = broker_secrets(arguments);
  hidden.insert(hidden.end(), {download, destination});
  Machinery machinery(context, context.sandbox, problems, hidden, Machinery::Load::kManySources);
  Gradebook book{.title = plain_stem(real_path(download).filename(), false),
                 .locale = arguments.parsed("locale", parse_locale).value_or(Locale::kEnglish),
                 .late_penalty = arguments.parsed("late-penalty", parse_late_penalty),
                 .problems = weigh(problems, ids, arguments, machinery.executor.libraries)};
  set_name_rules(arguments, contest, book.problems);
  for (std::size_t i = 0; i < problems.size(); ++i)
    book.problems[i].open_conversations = tests_with_open_conversations(problems[i]);
  ClassWarnings class_warnings;
  try {
    read_class(order, destination, machinery.languages, book);
  } catch (const InputError&) {
    class_warnings.print(book, warnings);  // A wrong encoding may be the cause.
    throw;
  }
  class_warnings.print(book, warnings);
  // With no sandbox, the command fails, and not each student.
  if (workforce.is_local()) machinery.sandbox.kind();
  OutFolder out(destination);
  const Workforce::Running workers =
      workforce.start(out.state("broker"),
                      {.name = book.title, .local = machinery.executor, .waits_for_broker = false});
  if (workers.broker) print_news(std::string(trim(workers.invitation())));
  order.marking.fleet = workers.fleet.get();
  const GradeOutcome outcome =
      grade_class(order, book, out, machinery.executor, ProgressLine().listener());

  class_warnings.print(book, warnings);
  for (const auto& [name, other] : out.diverted()) {
    print_warning(fmt::format("{} has been edited, so it is kept; the new one is {}",
                              (destination / name).string(), other.filename().string()));
  }
  if (!context.json) {
    print_result(format_grades(book, outcome, out, Style::for_stream(STDOUT_FILENO)));
    remember_totals(book, out);
  }
  if (const std::size_t failures = outcome.counts.undiagnosed.size(); failures > 0) {
    print_news(fmt::format("The marks are written. Now adding hints to the feedback for {}.",
                           counted(failures, "failed submission")));
    print_news("Ctrl-C loses nothing: the same command adds the rest.");
    const std::size_t lacking =
        add_hints(order, book, outcome, out, machinery.executor, ProgressLine().listener());
    print_news(lacking == 0
                   ? "The feedback is complete."
                   : fmt::format("Hints are missing from {}, as a rerun failed or the download "
                                 "changed meanwhile. The same command adds them.",
                                 counted(lacking, "page")));
  }
  if (context.json) {
    std::string last;
    write_grades_json(book, outcome, out,
                      [&](const std::string& part) { print_result(std::exchange(last, part)); });
    print_result(with_warnings(last, warnings));
    remember_totals(book, out);
  }
  const bool lacks_a_mark =
      std::any_of(book.students.begin(), book.students.end(), [&](const Student& student) {
        return book.is_pending(student) &&
               std::ranges::any_of(flags_of(book, student), [](const Flag& flag) {
                 return flag.kind == Flag::Kind::kJudgeError;
               });
      });
  return lacks_a_mark ? Exit::kJudgeFailed : Exit::kYes;
}

}  // namespace

Command grade_command() {
  return {
      .name = "grade",
      .operands = "SUBMISSIONS",
      .min_operands = 1,
      .max_operands = 1,
      .summary = "judge a whole class: a platform's zip, or a folder",
      .example = "judge grade week1.zip --problem sudoku-valid --problem target-sudoku --out marks",
      .options = with_fleet_options(
          {{"problem", "PROBLEM", "one of the problems set; may be repeated"},
           {"out", "DIR", "for the results; a later run goes on from them"},
           {"roster", "CSV", "the class's list, to see who handed in nothing"},
           {"weight", "ID=N", "multiply this problem's score by N"},
           {"alias", "NAME=ID", "files called NAME are for this problem"},
           {"deadline", "TIME", "flag later work, as in \"2026-03-01 18:00\""},
           {"late-penalty", "RULE", "what late work costs: 10%/day, 5points/hour, or 20%"},
           {"overrides", "CSV", "your marks, besides DIR/overrides.csv; may be repeated"},
           {"strict-names", "", "as in an exam, only ID.cpp or ID/ID.cpp counts"},
           {"encoding", "NAME", "of lists and zips that are not Unicode, such as cp1251"},
           {"locale", "NAME", "the language of the sheet and the pages: en or zh", locale_names()},
           {"column", "TITLE", "the gradebook's column, for Canvas or Blackboard"},
           {"starter", "PATH", "code that was handed out, and is no sign of copying"},
           {"earlier", "PATH", "an earlier class's work, to compare with; may be repeated"},
           {"show-secrets", "", "let the feedback pages show the tests that are not public"},
           {"no-diagnosis", "", "do not rerun failed tests to look for the cause"},
           {"rejudge", "", "judge everything again"}}),
      .run = run_grade};
}

}  // namespace judge
