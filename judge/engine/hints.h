#pragma once

#include "engine/attempt.h"

namespace judge {

// Hints that one failed run gives evidence for.
std::vector<Hint> run_hints(const Problem& problem, const Attempt& attempt, Verdict verdict,
                            const Limits& limits);

// Hints from the source and its program, given how the whole check went.
std::vector<Hint> source_hints(const Problem& problem, const Source& source, const Build& build,
                               Verdict verdict);

}  // namespace judge
