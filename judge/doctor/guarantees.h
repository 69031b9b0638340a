#pragma once

#include "model/finding.h"
#include "toolchain/compiler.h"

namespace judge {

// Tries each promise of the sandbox behind `runner`, with a small C program. Programs that start
// processes or fill memory are tried only when `is_confined`.
std::vector<Finding> try_guarantees(Runner& runner, Compiler& compiler, const Languages& languages,
                                    bool is_confined);

}  // namespace judge
