#pragma once

#include "cli/command.h"

namespace judge {

// All made from the tables of commands and options.

std::string usage(const Command& command);
std::string general_help(const std::vector<Command>& commands);
std::string command_help(const Command& command);

std::string man_page();

std::string bash_completion();
std::string zsh_completion();
std::string fish_completion();

}  // namespace judge
