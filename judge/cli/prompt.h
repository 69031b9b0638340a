#pragma once

#include <string>

namespace judge {

// One line of standard input, asked for if that is a terminal. Empty at its end.
std::string ask(const std::string& question, bool is_secret);

}  // namespace judge
