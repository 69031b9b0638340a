#pragma once

#include "hosting/problem_set.h"

namespace judge {

// The files that teams are given with a statement, by their kind: "samples", "inputs" (of an
// output-only problem), "headers" (of a grader) and "attachments". No kind is empty.
std::map<std::string, NamedContents> handouts_of(const OfferedProblem& offered);

}  // namespace judge
