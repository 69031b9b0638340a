#include "engine/check.h"

#include "cli/context.h"
#include "cli/output.h"
#include "cli/places.h"
#include "report/check_text.h"
#include "report/json.h"
#include "report/progress_line.h"
#include "sandbox/process.h"

namespace judge {
namespace {

// The only process that outlives the judge, so that the first check need not wait for the header.
void leave_header_builder(const std::string& language, const std::string& sandbox) {
  try {
    Process(own_program(), {"precompile", language, "--sandbox", sandbox}, -1, -1).detach();
  } catch (const SystemError&) {
    return;  // The next check will merely be slower.
  }
}

Exit run_check(const Arguments& arguments) {
  Context context(arguments);
  const auto time_limit = arguments.parsed("time-limit", parse_time_limit);
  const auto memory_limit = arguments.parsed("memory-limit", parse_memory_limit);
  Problem problem =
      load_problem(context.library.locate(arguments.operands[0], context.cache), Purpose::kJudge);
  print_warnings(problem.warnings);
  problem.limits.time = time_limit.value_or(problem.limits.time);
  problem.limits.memory_bytes = memory_limit.value_or(problem.limits.memory_bytes);
  const Plan plan = make_plan(
      problem, {arguments.all("group"), arguments.all("test"), arguments.has("fail-fast")});

  const Path source = arguments.operands[1];
  Machinery machinery(context, context.sandbox, &problem, {real_path(source).parent_path()});
  Report report = check_submission(plan, source, arguments.text("language"), machinery.workshop,
                                   ProgressLine().listener());
  report.sandbox = sandbox_name(machinery.sandbox.kind());
  print_result(context.json ? check_json(report)
                            : format_check(report, Style::for_stream(STDOUT_FILENO),
                                           terminal_columns(STDOUT_FILENO)));

  for (const std::string& language : machinery.compiler.missed_headers()) {
    leave_header_builder(language, report.sandbox);
  }
  if (report.verdict == Verdict::kJE) return Exit::kJudgeFailed;
  return report.verdict == Verdict::kAC ? Exit::kYes : Exit::kNo;
}

}  // namespace

Command check_command() {
  return {.name = "check",
          .operands = "PROBLEM SOURCE",
          .min_operands = 2,
          .max_operands = 2,
          .summary = "judge one submission: a file, or a folder of files",
          .example = "judge check target-sudoku my.cpp",
          .options = {{"language", "ID", "the language (default: by the file's extension)"},
                      {"group", "NAME", "run only this group; may be repeated"},
                      {"test", "GLOB", "run only the tests that match; may be repeated"},
                      {"fail-fast", "", "stop at the first test that fails"},
                      {"time-limit", "T", "instead of the problem's, such as 500ms or 2s"},
                      {"memory-limit", "M", "instead of the problem's, such as 256MiB"}},
          .run = run_check};
}

}  // namespace judge
