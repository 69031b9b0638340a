#pragma once

#include "engine/executor.h"
#include "model/progress.h"
#include "package/load.h"

namespace judge {

// Makes the tests that the package lacks, or else its time limit, or finds them in the cache, and
// returns that folder. The package itself is not written to. Throws InputError.
Path prepare_package(const Problem& problem, Cache& cache, const Executor& executor,
                     const Progress& progress);

// Loads a problem, first having `prepare` make such folders if it needs any, which `location` then
// leads to. Its faults are thrown, unless there is a place for them.
Problem load_prepared(ProblemLocation& location, Purpose purpose,
                      const std::function<Path(const Problem&)>& prepare,
                      Diagnostics* faults = nullptr);

// What such a folder holds a derived time limit in, as seconds.
inline constexpr const char* kTimeLimitName = ".timelimit";

}  // namespace judge
