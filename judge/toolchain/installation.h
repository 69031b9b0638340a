#pragma once

#include <map>

#include "base/error.h"
#include "sandbox/runner.h"
#include "toolchain/language.h"

namespace judge {

class MissingToolchain : public InputError {
 public:
  using InputError::InputError;
};

// Where a language's tools are on this machine.
struct Installation {
  std::map<std::string, Path> tools;  // by the name that its commands use
  Path first_tool;                    // its compiler, or else its interpreter
  Strings readable;                   // what a jail must show for them to work
  std::string quick_linker;           // the first of the language's that is installed
  std::string identity;               // changes when a tool does

  std::string with_folders(std::string word) const;  // for each "{folder:TOOL}" in it
};

// Searches PATH, seeing through shims. Throws MissingToolchain, naming the package.
Installation find_installation(const Language& language, Runner& runner);

// The first line that its first tool prints of its version, or else the start of its identity.
std::string version_of(const Language& language, const Installation& installation);

}  // namespace judge
