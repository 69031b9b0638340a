#pragma once

#include "engine/attempt.h"

namespace judge {

inline constexpr const char* kRecursionHint =
    "the stack ran out: look for recursion that never ends, or goes too deep";

// "standard input", or the file's name.
std::string wanted_input(const Problem& problem);
std::string wanted_output(const Problem& problem);

// What a language's runtime said of a crash, at the student's own line.
std::optional<Hint> trace_hint(const RunResult& run, const Source& source);

// Hints that one failed run gives evidence for. `answer` is the file as it was saved.
std::vector<Hint> run_hints(const Problem& problem, const SolutionRunner& solution,
                            const Attempt& attempt, const Blob& answer, Verdict verdict);

}  // namespace judge
