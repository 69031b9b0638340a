#pragma once

#include <vector>

#include "model/plan.h"
#include "model/report.h"

namespace judge {

double total_points(const Problem& problem);  // without the optional groups

// What the whole group is worth.
double group_points(const Problem& problem, const Group& group);

// What a test of weight 1 can earn: its share under `sum`, else all of the group's points.
double test_points(const Problem& problem, const Group& group);

// One result for each test of each planned group.
using Results = std::vector<std::vector<TestResult>>;

Results blank_results(const Plan& plan);  // all SKIP

// Fills in the report's groups, verdict and score.
//
// A test that would not have run had the tests gone one at a time (after --fail-fast, or behind an
// unmet `needs`) becomes SKIP even if it did run, so the report is the same for any --jobs.
void score_results(const Plan& plan, Results results, Report& report);

}  // namespace judge
