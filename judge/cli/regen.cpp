#include "author/regen.h"

#include "cli/context.h"
#include "cli/output.h"
#include "report/json.h"
#include "report/listings.h"
#include "report/progress_line.h"

namespace judge {
namespace {

std::vector<ProblemLocation> problems_to_regenerate(const Arguments& arguments, Context& context) {
  std::vector<ProblemLocation> locations = context.locate_all(arguments.operands);
  for (ProblemLocation& location : locations) {
    if (!location.zip.empty() && !location.is_foreign)
      throw InputError(location.zip, "regen cannot write into a zip; unpack it first");
    if (location.is_foreign)
      throw InputError(
          location.spec,
          "regen does not write into another judge's package; use that format's own tools");
    location.reference = arguments.text("solution");
  }
  if (arguments.has("solution") && locations.size() > 1)
    throw InputError("--solution is for one problem; name it");
  return locations;
}

Exit run_regen(const Arguments& arguments) {
  Context context(arguments);
  const bool dry_run = arguments.has("check");
  std::vector<Changes> done;
  Diagnostics warnings;
  Strings errors;
  Exit exit = Exit::kYes;
  const auto fail = [&](const std::exception& error, Exit code) {
    print_error(error);
    errors.emplace_back(error.what());
    exit = std::max(exit, code);
  };
  for (const ProblemLocation& location : problems_to_regenerate(arguments, context)) {
    try {
      const Fd lock = dry_run ? Fd() : begin_regenerating(location);
      const Problem problem = load_problem(location, Purpose::kRegenerate);
      Machinery machinery(context, context.sandbox, {&problem, 1});
      done.push_back(regenerate(problem,
                                {.dry_run = dry_run,
                                 .reruns_all = dry_run || arguments.has("force"),
                                 .is_challenge = arguments.has("solution")},
                                context.cache, machinery.executor, ProgressLine().listener()));
      print_warnings(done.back().warnings, warnings);
      if (dry_run && done.back().any()) exit = std::max(exit, Exit::kNo);
      if (!context.json) {
        print_result(format_changes(done.back(), dry_run, Style::for_stream(STDOUT_FILENO)));
      }
      continue;
    } catch (const InputError& error) {
      fail(error, Exit::kBadInput);
    } catch (const SystemError& error) {
      fail(error, Exit::kJudgeFailed);
    }
    if (!context.json) {
      print_result(excerpt(location.id, 255) + ": failed, and no file was changed\n");
    }
  }
  if (context.json) print_result(with_warnings(regen_json(done, join(errors, "\n")), warnings));
  return exit;
}

}  // namespace

Command regen_command() {
  return {
      .name = "regen",
      .operands = "[PROBLEM...]",
      .max_operands = SIZE_MAX,
      .summary = "rebuild generated inputs and every expected output",
      .example = "judge regen target-sudoku",
      .options = {{"check", "", "write nothing, and exit with 1 if anything would change"},
                  {"force", "", "rerun even what cannot have changed"},
                  {"solution", "FILE", "writes the answers, instead of the problem's reference"}},
      .run = run_regen};
}

}  // namespace judge
