#pragma once

#include <map>

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "toolchain/language.h"

// Each target feeds any bytes to some parsers. They may refuse with an InputError; any other
// exception is a finding.
namespace judge::fuzz {

using Target = void(const std::string& bytes);

Target packages;                        // packages.cpp
Target comparer, units, traces, texts;  // texts.cpp
Target tables, names;                   // classes.cpp
Target latex, html;                     // statements.cpp
Target exercises;                       // exercises.cpp
Target courses;                         // courses.cpp
Target messages;                        // messages.cpp
Target requests;                        // requests.cpp

// By the name of the folder in seeds/.
const std::map<std::string, Target*>& targets();

void may_refuse(const auto& parse) try { parse(); } catch (const InputError&) {
  return;
}

void require(bool holds, const char* what);

const Languages& built_in_languages();

// The path of `name` in this process's own folder, with nothing there.
Path fresh_path(const std::string& name);
Path fresh_file(const std::string& name, const std::string& content);

// The part before the first separator, and the rest.
std::pair<std::string, std::string> cut(const std::string& bytes, std::string_view separator);

}  // namespace judge::fuzz
