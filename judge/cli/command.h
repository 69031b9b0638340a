#pragma once

#include <map>
#include <optional>

#include "base/error.h"
#include "base/text.h"

namespace judge {

enum class Exit { kYes = 0, kNo = 1, kBadInput = 2, kJudgeFailed = 3, kInterrupted = 130 };

struct Option {
  std::string name;
  std::string value_name;  // empty for a switch
  std::string help;
  Strings choices;  // for a shell to complete
};

// A parsed command line.
struct Arguments {
  Strings operands;
  std::map<std::string, Strings> options;

  bool has(const std::string& name) const { return options.contains(name); }
  Strings all(const std::string& name) const { return has(name) ? options.at(name) : Strings{}; }
  std::string text(const std::string& name) const {
    return has(name) ? options.at(name).back() : "";
  }

  // Throws InputError if the option is missing.
  Strings required(const std::string& name, const std::string& example) const {
    if (!has(name))
      throw InputError("--" + name + " is missing; add it, as in --" + name + ' ' + example);
    return all(name);
  }

  // The option's value through `parse`, whose InputError then names the option.
  template <typename Parse>
  auto parsed(const std::string& name, Parse parse) const -> std::optional<decltype(parse(name))> {
    if (!has(name)) return std::nullopt;
    try {
      return parse(text(name));
    } catch (const InputError& error) {
      throw InputError("--" + name, error.what());
    }
  }
};

struct Command {
  std::string name;      // one word, or a group's and its own: "contest init"
  std::string operands;  // as shown in the usage line
  std::size_t min_operands = 0;
  std::size_t max_operands = 0;
  std::string summary;
  std::string example;
  std::vector<Option> options;
  Exit (*run)(const Arguments&) = nullptr;
  bool is_internal = false;
};

// One file defines each.
Command check_command();
Command grade_command();
Command stress_command();
Command new_command();
Command regen_command();
Command verify_command();
Command export_command();
Command booklet_command();
Command companion_command();
Command contest_init_command();
Command contest_serve_command();
Command contest_password_command();
Command contest_backup_command();
Command contest_export_command();
Command course_init_command();
Command course_assign_command();
Command course_serve_command();
Command course_password_command();
Command course_backup_command();
Command course_export_command();
Command worker_command();
Command submit_command();
Command list_command();
Command show_command();
Command compare_command();
Command doctor_command();
Command precompile_command();
Command run_broker_command();
Command write_manual_command();

std::vector<Command> all_commands();
std::vector<Command> public_commands();
std::vector<Option> common_options();

}  // namespace judge
