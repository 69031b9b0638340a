#pragma once

#include "package/spec_values.h"

namespace judge {

void read_spec_constants(const YamlNode& map, SpecValues& values);

// A warning if `name` is not a constant but seems meant for one, else "".
std::string misspelt_constant(std::string_view name, const SourceRules& rules);

}  // namespace judge
