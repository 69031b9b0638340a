#pragma once

#include "engine/progress.h"
#include "model/scoring.h"

namespace judge {

using EvaluateTest = std::function<TestResult(const Test&, double test_points)>;

// Evaluates the planned tests, `jobs` at a time, leaving out those already known to be skipped.
Results run_tests(const Plan& plan, int jobs, const EvaluateTest& evaluate,
                  const Progress& progress);

}  // namespace judge
