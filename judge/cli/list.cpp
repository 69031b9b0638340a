#include "base/machine.h"
#include "base/parallel.h"
#include "cli/context.h"
#include "cli/output.h"
#include "report/json.h"
#include "report/listings.h"

namespace judge {
namespace {

Exit run_list(const Arguments& arguments) {
  const Context context(arguments);
  const Strings ids = context.library.ids();
  std::vector<ProblemSummary> problems(ids.size());
  parallel_for(ids.size(), context.jobs.value_or(this_machine().cores), [&](std::size_t i) {
    try {
      problems[i] = summarize(load_problem(context.library.locate_id(ids[i]), Purpose::kDescribe));
    } catch (const InputError& error) {  // One broken problem must not hide the others.
      problems[i] = {.id = ids[i], .fault = to_string(error.diagnostics().front())};
    }
  });
  if (problems.empty()) {
    print_warning("there are no problems in " + (context.library.root() / "problems").string());
  }
  print_result(context.json ? list_json(problems)
                            : format_problem_list(problems, Style::for_stream(STDOUT_FILENO)));
  return Exit::kYes;
}

}  // namespace

Command list_command() {
  return {.name = "list",
          .summary = "list the problems in the library",
          .example = "judge list",
          .run = run_list};
}

}  // namespace judge
