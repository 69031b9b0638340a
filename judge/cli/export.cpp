#include "author/export.h"

#include "cli/context.h"
#include "cli/output.h"
#include "report/json_values.h"

namespace judge {
namespace {

Exit run_export(const Arguments& arguments) {
  Context context(arguments);
  const std::string destination = arguments.required("out", "targetsudoku").back();
  const Problem problem = context.load(arguments.operands[0], Purpose::kVerify);
  print_warnings(problem.warnings);
  const Machinery machinery(context, context.sandbox, {&problem, 1});
  export_kattis(problem, destination, machinery.workshop);
  print_result(
      context.json
          ? json_document({{"problem", json_text(problem.id)}, {"out", json_text(destination)}})
          : excerpt(destination, 200) + " is a Kattis package, in the format 2025-09\n");
  return Exit::kYes;
}

}  // namespace

Command export_command() {
  return {.name = "export",
          .operands = "PROBLEM",
          .min_operands = 1,
          .max_operands = 1,
          .summary = "write a problem as a Kattis package",
          .example = "judge export target-sudoku --out targetsudoku",
          .options = {{"out", "PATH", "a new folder, or a .zip"}},
          .run = run_export};
}

}  // namespace judge
