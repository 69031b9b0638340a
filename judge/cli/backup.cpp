#include "cli/command.h"
#include "cli/output.h"
#include "cli/places.h"
#include "contest/folder.h"
#include "course/folder.h"
#include "report/json_values.h"

namespace judge {
namespace {

Exit tell_of_backup(const Arguments& arguments, const std::string& destination) {
  print_result(arguments.has("json") ? json_document({{"out", json_text(destination)}})
                                     : excerpt(destination, 200) +
                                           " is a whole copy, which can be served as it is\n");
  return Exit::kYes;
}

Exit run_contest_backup(const Arguments& arguments) {
  const std::string destination = arguments.required("out", "spring-backup").back();
  back_up_contest(arguments.operands[0], destination);
  return tell_of_backup(arguments, destination);
}

Exit run_course_backup(const Arguments& arguments) {
  const std::string destination = arguments.required("out", "cs1-backup").back();
  back_up_course(arguments.operands[0], destination, Languages(config_folder() / "languages.yaml"));
  return tell_of_backup(arguments, destination);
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

Command course_backup_command() {
  return {.name = "course backup",
          .operands = "DIR",
          .min_operands = 1,
          .max_operands = 1,
          .summary = "copy a course, even while it runs",
          .example = "judge course backup cs1 --out /media/stick/cs1-copy",
          .options = {{"out", "DIR", "a new or empty folder"}},
          .run = run_course_backup};
}

}  // namespace judge
