#pragma once

#include "engine/progress.h"
#include "engine/workshop.h"
#include "model/plan.h"

namespace judge {

// Reruns the smallest of the failed tests that have no hint yet, and returns what that shows. The
// reruns are time-limited, and bear on no verdict. Throws SystemError if they cannot be made.
std::vector<Hint> diagnose(const Plan& plan, const Source& source, const Report& report,
                           Workshop& workshop, const Progress& progress);

}  // namespace judge
