#include "cli/command.h"
#include "cli/output.h"
#include "contest/folder.h"
#include "report/json_values.h"

namespace judge {
namespace {

Exit run_contest_backup(const Arguments& arguments) {
  const std::string destination = arguments.required("out", "spring-backup").back();
  back_up_contest(arguments.operands[0], destination);
  print_result(arguments.has("json") ? json_document({{"out", json_text(destination)}})
                                     : excerpt(destination, 200) +
                                           " is a whole copy, which can be served as it is\n");
  return Exit::kYes;
}

}  // namespace

Command contest_backup_command() {
  return {.name = "contest backup",
          .operands = "DIR",
          .min_operands = 1,
          .max_operands = 1,
          .summary = "copy a contest, even while it runs",
          .example = "judge contest backup spring --out /media/stick/spring-copy",
          .options = {{"out", "DIR", "a new or empty folder"}},
          .run = run_contest_backup};
}

}  // namespace judge
