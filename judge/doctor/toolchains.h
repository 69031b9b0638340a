#pragma once

#include "model/finding.h"
#include "toolchain/compiler.h"

namespace judge {

// Compiles and runs the language's A+B in the jail, under the default limits.
Finding try_language(const Language& language, Runner& runner, Compiler& compiler);

// Builds the language's precompiled header if the cache lacks it.
Finding try_precompiling(const Language& language, Compiler& compiler);

// Tries what a working language can do without: the build that finds hints, static linking, and a
// quick linker. None of these findings is a failure.
std::vector<Finding> try_extras(const Language& language, Compiler& compiler);

}  // namespace judge
