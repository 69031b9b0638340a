#pragma once

#include "package/library.h"
#include "package/spec.h"

namespace judge {

// Throws one InputError with every fault that stands in the way of the purpose.
Problem load_problem(const ProblemLocation& location, Purpose purpose);

// Gives as much of the problem as can be read, and adds those faults to `faults`.
Problem load_faulty_problem(const ProblemLocation& location, Purpose purpose, Diagnostics& faults);

// One fault for each folder of tests that belongs to no group.
Diagnostics ungrouped_faults(const std::vector<Test>& tests);

}  // namespace judge
