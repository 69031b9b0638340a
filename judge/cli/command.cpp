#include "cli/command.h"

namespace judge {

std::vector<Command> all_commands() {
  return {check_command(),          grade_command(),
          stress_command(),         new_command(),
          regen_command(),          verify_command(),
          export_command(),         booklet_command(),
          companion_command(),      contest_init_command(),
          contest_serve_command(),  contest_password_command(),
          contest_backup_command(), contest_export_command(),
          course_init_command(),    course_assign_command(),
          course_serve_command(),   course_password_command(),
          course_backup_command(),  course_export_command(),
          worker_command(),         submit_command(),
          list_command(),           show_command(),
          compare_command(),        doctor_command(),
          precompile_command(),     run_broker_command(),
          write_manual_command()};
}

std::vector<Option> common_options() {
  return {{"json", "", "print the result as one JSON object"},
          {"jobs", "N", "run N tests at once (default: by cores and free memory)"},
          {"root", "DIR", "the library of problems: a folder with problems/ in it"},
          {"sandbox",
           "KIND",
           "auto (default), namespaces, landlock or none",
           {"auto", "namespaces", "landlock", "none"}},
          {"help", "", "show this help"},
          {"version", "", "show the version"}};
}

std::vector<Command> public_commands() {
  std::vector<Command> commands = all_commands();
  std::erase_if(commands, [](const Command& command) { return command.is_internal; });
  return commands;
}

}  // namespace judge
