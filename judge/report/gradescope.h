#pragma once

#include "model/report.h"

namespace judge {

// Gradescope's results.json. Secret tests are hidden, and their contents left out. After a JE it
// has no score, so that Gradescope shows a failed autograder and not a zero.
std::string gradescope_results(const Report& report);

// A zero, for a submission that could not be read.
std::string gradescope_refusal(const std::string& reason);

}  // namespace judge
