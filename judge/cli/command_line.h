#pragma once

#include "cli/command.h"

namespace judge {

// Parses the words after the program's name, and runs the command that they name.
Exit dispatch(const Strings& words);

}  // namespace judge
