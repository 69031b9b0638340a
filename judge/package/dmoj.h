#pragma once

#include "package/foreign.h"

namespace judge {

// The parts of the DMOJ reader.

// `files` is one name or a list; `flags` are for its compiler.
Path dmoj_program(const Package& package, const Setting& files, const Setting& flags);
void read_dmoj_jury(const Package& package, const Setting& yaml);

// One test, or a batch of them.
struct DmojCase {
  std::vector<std::pair<std::string, std::string>> files;  // an input and an answer; may be empty
  double points = 0;
  bool is_batch = false;
  Strings dependencies;
};

// The cases of a package that gives patterns for its tests' names, or none, in place of a list.
std::vector<DmojCase> match_dmoj_cases(const Setting& yaml, const Strings& names);

}  // namespace judge
