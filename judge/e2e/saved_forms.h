#pragma once

#include <map>
#include <string>

namespace judge::e2e {

// The same UTF-8 text as editors on Windows would save it, by the name of each way.
std::map<std::string, std::string> saved_forms(const std::string& text);

}  // namespace judge::e2e
