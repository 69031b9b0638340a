#pragma once

#include "engine/executor.h"
#include "model/progress.h"

namespace judge {

// The folder in the cache with the files of the Preparation's recipes. Throws InputError.
Path follow_recipes(const Problem& problem, Cache& cache, const Executor& executor,
                    const Progress& progress);

}  // namespace judge
