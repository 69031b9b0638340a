#include "cli/help.h"

#include <fmt/format.h>

namespace judge {
namespace {

std::string describe_options(const std::vector<Option>& options) {
  std::string text;
  for (const Option& option : options) {
    text += fmt::format("  --{:<17} {}\n", option.name + ' ' + option.value_name, option.help);
  }
  return text;
}

}  // namespace

std::string usage(const Command& command) {
  return std::string(trim(fmt::format("judge {} {}", command.name, command.operands)));
}

std::string general_help(const std::vector<Command>& commands) {
  std::string text =
      "judge compiles a program, runs it on tests in a sandbox, and checks its output.\n\n"
      "Usage: judge COMMAND [OPTIONS]\n\nCommands:\n";
  for (const Command& command : commands) {
    if (command.is_internal) continue;
    text += fmt::format("  {:<31}{}\n", command.name + ' ' + command.operands, command.summary);
  }
  return fmt::format("{}\nOptions:\n{}\nExample: {}\n`judge COMMAND --help` tells more.\n", text,
                     describe_options(common_options()), commands.front().example);
}

std::string command_help(const Command& command) {
  return fmt::format("Usage: {} [OPTIONS]\n  {}\n\nOptions:\n{}{}\nExample: {}\n", usage(command),
                     command.summary, describe_options(command.options),
                     describe_options(common_options()), command.example);
}

}  // namespace judge
