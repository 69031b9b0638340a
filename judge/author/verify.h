#pragma once

#include "engine/progress.h"
#include "engine/workshop.h"
#include "model/verification.h"

namespace judge {

// Makes every check that the problem's faults leave possible. `faults` are those found in loading
// it.
Verification verify_problem(Problem problem, const Diagnostics& faults, Cache& cache,
                            Workshop& workshop, const Progress& progress);

}  // namespace judge
