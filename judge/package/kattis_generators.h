#pragma once

#include "package/kattis.h"

namespace judge {

inline constexpr const char* kGeneratorsFile = "generators/generators.yaml";

// What BAPCtools' generators.yaml says. Programs are named from the top of the package, and need
// not exist. A recipe with no solution takes the default one.
struct GeneratorList {
  std::vector<TestRecipe> recipes;
  std::map<Path, TestRecipe> usual;  // for each folder, what its tests start from
  InlineSettings settings;
  bool allows_unlisted = false;
  Diagnostics faults;  // an entry that has one may lack its recipe, or part of it
};

// Empty if there is no such file.
GeneratorList read_generator_list(const Package& package, const KattisFacts& facts);

}  // namespace judge
