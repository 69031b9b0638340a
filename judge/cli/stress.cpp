#include "author/stress.h"

#include <fmt/format.h>

#include "base/interrupt.h"
#include "base/limits.h"
#include "cli/context.h"
#include "cli/output.h"
#include "package/load.h"
#include "report/json.h"
#include "report/progress_line.h"
#include "report/stress_report.h"
#include "store/publish.h"
#include "task/solution.h"

namespace judge {
namespace {

Duration parse_stress_time(const std::string& text) {
  const Duration time = parse_duration(text);
  if (time <= Duration() || time > limits::kStressTime)
    throw InputError("give a time from 1ms to a week, such as 30s");
  return time;
}

std::uint64_t parse_seed(const std::string& text) {
  constexpr std::size_t kMostDigits = 18;
  if (text.empty() || text.size() > kMostDigits ||
      !std::all_of(text.begin(), text.end(), is_digit)) {
    throw InputError(
        fmt::format("'{}' is not a whole number of up to {} digits", excerpt(text), kMostDigits));
  }
  return std::stoull(text);
}

// The path, without an extension, of a test that is not there yet.
Path unused_test(const Path& folder, const std::string& stem) {
  Path path = folder / stem;
  for (int copy = 2; is_file(path.string() + ".in") || is_file(path.string() + ".ans"); ++copy)
    path = folder / fmt::format("{}-{}", stem, copy);
  return path;
}

void write_case(const Counterexample& found, const Path& stem) {
  std::error_code ignored;
  fs::create_directories(stem.parent_path(), ignored);
  PendingFile input(stem.string() + ".in", {found.input}, usual_file_mode());
  std::optional<PendingFile> answer;
  if (found.answer)
    answer.emplace(stem.string() + ".ans", std::vector{*found.answer}, usual_file_mode());
  // In this order, a kill never leaves an input beside another input's answer.
  fs::remove(stem.string() + ".ans", ignored);
  input.publish();
  if (answer) answer->publish();
}

const Group* group_to_join(const Arguments& arguments, const ProblemLocation& location,
                           const Problem& problem) {
  if (!arguments.has("add")) return nullptr;
  if (location.is_foreign)
    throw InputError(
        location.spec,
        "--add does not write into another judge's package; copy the saved test yourself");
  if (!location.zip.empty())
    throw InputError(location.zip, "--add cannot write into a zip; unpack it first");
  Strings names;
  std::vector<const Group*> groups = problem.all_groups();
  std::erase_if(groups, [](const Group* group) { return !group->groups.empty(); });
  for (const Group* group : groups) names.push_back(group->name);
  return groups[*arguments.parsed("add",
                                  [&](const std::string& name) { return choose(name, names); })];
}

Path output_folder(const Arguments& arguments, const Problem& problem) {
  Path folder = arguments.has("out") ? arguments.text("out") : "stress-" + problem.id;
  if (is_within(real_path(folder), real_path(problem.test_folder))) {
    throw InputError(folder,
                     "what is saved there would count as a test; choose another folder with --out, "
                     "or use --add");
  }
  Path nearest = real_path(folder);
  for (std::error_code ignored; !fs::exists(nearest, ignored) && nearest.has_relative_path();)
    nearest = nearest.parent_path();
  if (!is_folder(nearest) || access(nearest.c_str(), W_OK) != 0)
    throw InputError(folder, "cannot write there; choose another folder with --out");
  return folder;
}

Exit run_stress(const Arguments& arguments) {
  Context context(arguments);
  StressOptions options{
      .first_seed = arguments.parsed("seed", parse_seed).value_or(1),
      .time = arguments.parsed("for", parse_stress_time).value_or(std::chrono::seconds(20))};
  ProblemLocation location = context.library.locate(arguments.operands[0], context.cache);
  location.reference = arguments.text("solution");
  const Problem problem = context.load(location, Purpose::kRegenerate);
  Diagnostics warnings;
  print_warnings(problem.warnings, warnings);
  options.rule = arguments.has("generator") ? GeneratorRule{arguments.text("generator"), {"{seed}"}}
                                            : stress_rule(problem);
  const Group* group = group_to_join(arguments, location, problem);
  if (group != nullptr) options.validator_args = group->validator_args;
  const Path folder = output_folder(arguments, problem);
  Path saved;
  options.save = [&](StressOutcome& outcome) {
    const Path stem =
        saved.empty() ? unused_test(folder, fmt::format("seed-{}", outcome.seed)) : saved;
    write_case(*outcome.smallest, stem);
    saved = stem;
    outcome.input_file = saved.string() + ".in";
    if (outcome.smallest->answer) outcome.answer_file = saved.string() + ".ans";
  };

  const Path path = arguments.operands[1];
  Machinery machinery(context, context.sandbox, {&problem, 1}, {real_path(path).parent_path()});
  const Task task = make_task(problem, machinery.executor.libraries);
  Source source = load_solution(path, task, arguments.text("language"));
  fill_if_setters(problem, source);
  StressOutcome outcome;
  try {
    outcome = stress_test(problem, source, options, machinery.executor, ProgressLine().listener());
  } catch (const Interrupted&) {
    if (!saved.empty())
      print_warning(fmt::format("the smallest failing input so far is {}.in", saved.string()));
    throw;
  }
  if (group != nullptr && outcome.smallest) {
    const bool is_loose = !group->tests.empty() && !mentions(group->tests.front().name, "/");
    const Path test =
        unused_test(is_loose ? problem.test_folder : problem.test_folder / group->name,
                    fmt::format("stress-{}", outcome.seed));
    write_case(*outcome.smallest, test);
    outcome.added = test.string() + ".in";
  }
  name_the_zip(location, outcome.warnings);
  print_warnings(outcome.warnings, warnings);
  print_result(context.json
                   ? with_warnings(stress_json(outcome), warnings)
                   : format_stress(outcome, "judge stress " + join(arguments.operands, " "),
                                   Style::for_stream(STDOUT_FILENO),
                                   terminal_columns(STDOUT_FILENO)));
  return outcome.smallest || !outcome.compile.ok ? Exit::kNo : Exit::kYes;
}

}  // namespace

Command stress_command() {
  return {
      .name = "stress",
      .operands = "PROBLEM SOURCE",
      .min_operands = 2,
      .max_operands = 2,
      .summary = "look for a small input on which a program fails",
      .example = "judge stress sudoku-valid my.cpp --for 10s",
      .options = {{"for", "T", "the time for searching and shrinking (default: 20s)"},
                  {"seed", "N", "the first seed (default: 1)"},
                  {"out", "DIR", "for the input and its answer (default: stress-PROBLEM)"},
                  {"add", "GROUP", "also add them to this group of the tests"},
                  {"generator", "FILE", "instead of the problem's; its one argument is the seed"},
                  {"solution", "FILE",
                   "a program that is right, instead of the problem's reference"},
                  {"language", "ID", "SOURCE's language (default: by its extension)"}},
      .run = run_stress};
}

}  // namespace judge
