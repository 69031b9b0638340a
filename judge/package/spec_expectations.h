#pragma once

#include "package/spec_values.h"

// The keys of a spec that say what must come of its solutions, its validator and its checker.
namespace judge {

std::vector<LabelledSolution> read_solutions(const YamlNode& map, SpecValues& values);
void read_validator_tests(const YamlNode& list, SpecValues& values);
void read_checker_tests(const YamlNode& list, SpecValues& values);
std::optional<Strings> read_kept_answers(const YamlNode& node);

}  // namespace judge
