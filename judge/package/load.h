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

// The statements by language, such as "en".
std::map<std::string, Path> find_statements(const Problem& problem);

// The statement in a language such as "zh", or with "" the default one. Empty if there is none.
std::string read_statement(const Problem& problem, const std::string& language);

}  // namespace judge
