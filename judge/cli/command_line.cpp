#include "cli/command_line.h"

#include <fmt/format.h>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>

#include "cli/help.h"
#include "cli/output.h"
#include "report/json.h"

namespace judge {
namespace {

namespace po = boost::program_options;

// Options that are not listed come back too, with `unregistered` set.
std::vector<po::option> tokenize(const Strings& words, const std::vector<Option>& options) {
  po::options_description description;
  for (const Option& option : options) {
    const bool is_switch = option.value_name.empty();
    description.add_options()(option.name == "help" ? "help,h" : option.name.c_str(),
                              new po::untyped_value(is_switch));
  }
  // No abbreviations: a later option must not change what an existing script means.
  constexpr int kStyle =
      po::command_line_style::unix_style ^ po::command_line_style::allow_guessing;
  try {
    return po::command_line_parser(words)
        .options(description)
        .style(kStyle)
        .allow_unregistered()
        .run()
        .options;
  } catch (const po::error& error) {
    throw InputError(fmt::format("{}; see `judge --help`", error.what()));
  }
}

Arguments parse(const Strings& words, const Command& command) {
  std::vector<Option> options = common_options();
  options.insert(options.end(), command.options.begin(), command.options.end());
  Arguments arguments;
  for (const po::option& token : tokenize(words, options)) {
    Strings* values = &arguments.operands;
    if (token.unregistered) {
      const std::string& word = token.original_tokens.front();
      Strings names;
      for (const Option& option : options) names.push_back("--" + option.name);
      // A source may be called -o.cpp, and no option has a dot in its name.
      if (!word.starts_with("--") && mentions(word, ".")) {
        arguments.operands.push_back(word);
        continue;
      }
      throw InputError(fmt::format("there is no option {}; {}", excerpt(word),
                                   suggest(split(word, '=').front(), names)));
    }
    if (token.position_key < 0) values = &arguments.options[token.string_key];
    values->insert(values->end(), token.value.begin(), token.value.end());
  }
  return arguments;
}

// Common options may come before the command's name.
Strings::iterator find_command_word(Strings& words) {
  const std::vector<Option> options = common_options();
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (!word->starts_with('-')) return word;
    const bool takes_value = std::any_of(options.begin(), options.end(), [&](const Option& option) {
      return *word == "--" + option.name && !option.value_name.empty();
    });
    if (takes_value && ++word == words.end()) break;
  }
  return words.end();
}

// Keeps the commands whose name goes on with `word` after `prefix`.
void narrow(std::vector<Command>& commands, const std::string& prefix, const std::string& word) {
  Strings known;
  std::erase_if(commands, [&](const Command& command) {
    const std::string next(
        split(std::string_view(command.name).substr(prefix.size()), ' ').front());
    if (!command.is_internal && !contains(known, next)) known.push_back(next);
    return next != word;
  });
  if (!commands.empty()) return;
  throw InputError(
      fmt::format("there is no command '{}{}'; {}", prefix, excerpt(word), suggest(word, known)));
}

}  // namespace

Exit dispatch(const Strings& words) {
  std::vector<Command> commands = all_commands();
  Strings rest = words;
  const Command no_command;
  const Command* command = &no_command;
  for (std::string prefix; command == &no_command;) {
    const auto word = find_command_word(rest);
    if (word == rest.end()) break;
    const std::string name = std::move(*word);
    rest.erase(word);
    if (name == "help") {
      rest.emplace_back("--help");
      continue;
    }
    narrow(commands, prefix, name);
    if (commands.front().name == prefix + name) command = &commands.front();
    prefix += name + ' ';
  }

  const Arguments arguments = parse(rest, *command);
  if (arguments.has("help")) {
    print_result(command == &no_command ? general_help(commands) : command_help(*command));
    return Exit::kYes;
  }
  if (arguments.has("version")) {
    print_result(arguments.has("json") ? version_json(JUDGE_VERSION) : "judge " JUDGE_VERSION "\n");
    return Exit::kYes;
  }
  if (command == &no_command) throw InputError("name a command.\n\n" + general_help(commands));
  const std::size_t count = arguments.operands.size();
  if (count < command->min_operands || count > command->max_operands) {
    throw InputError(
        fmt::format("{}; the usage is: {}\nExample: {}",
                    count < command->min_operands
                        ? "something is missing"
                        : "there are too many arguments (a name with spaces needs quotes)",
                    usage(*command), command->example));
  }
  return command->run(arguments);
}

}  // namespace judge
