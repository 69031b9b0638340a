#pragma once

#include <vector>

#include "model/problem.h"
#include "model/report.h"

namespace judge {

// Which tests the user asked for. With no names and no patterns: all but the optional groups.
struct Selection {
  Strings groups;
  Strings test_patterns;
  bool fail_fast = false;
};

struct PlannedGroup {
  const Group* group = nullptr;
  std::vector<const Test*> tests;
  std::vector<std::size_t> needs;  // positions in the plan; a group left out is not needed
};

// The tests of one check, in problem order. It points into the Problem.
struct Plan {
  const Problem* problem = nullptr;
  std::vector<PlannedGroup> groups;
  bool fail_fast = false;
  bool is_partial = false;
  std::map<const Test*, TestResult> known_results;  // of tests that need not be run again
};

// Throws InputError when a name or pattern matches nothing.
Plan make_plan(const Problem& problem, const Selection& selection);

}  // namespace judge
