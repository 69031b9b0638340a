#include "cli/context.h"
#include "cli/output.h"
#include "package/statement.h"
#include "report/json.h"
#include "report/listings.h"

namespace judge {
namespace {

Exit run_show(const Arguments& arguments) {
  Context context(arguments);
  const Problem problem = context.load(arguments.operands[0], Purpose::kDescribe);
  print_warnings(problem.warnings);
  const std::string statement = read_statement(problem, arguments.text("lang"));
  print_result(context.json ? show_json(summarize(problem), statement)
                            : format_problem(summarize(problem), statement,
                                             Style::for_stream(STDOUT_FILENO)));
  return Exit::kYes;
}

}  // namespace

Command show_command() {
  return {.name = "show",
          .operands = "PROBLEM",
          .min_operands = 1,
          .max_operands = 1,
          .summary = "print a problem's statement, limits and groups",
          .example = "judge show target-sudoku --lang zh",
          .options = {{"lang", "CODE", "the statement's language: en (default), zh, ..."}},
          .run = run_show};
}

}  // namespace judge
