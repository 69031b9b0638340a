#pragma once

#include "cli/command.h"

// Options that several commands read alike. These throw InputError.
namespace judge {

// "LEFT=RIGHT"
std::pair<std::string, std::string> split_setting(const std::string& text,
                                                  std::string_view example);

// --weight, by the problems' positions.
std::map<std::size_t, double> given_weights(const Arguments& arguments, const Strings& ids);

Strings chosen_languages(const Arguments& arguments);  // --language, as ids

}  // namespace judge
