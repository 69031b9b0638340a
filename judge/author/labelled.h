#pragma once

#include "engine/executor.h"

namespace judge {

bool is_installed(const std::string& language, const Executor& executor);

// A labelled solution, ready to compile. Throws MissingToolchain if it is in a language that we
// lack.
Source load_labelled(const LabelledSolution& solution, const Problem& problem, const Task& task,
                     const Executor& executor);

}  // namespace judge
