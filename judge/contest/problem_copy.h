#pragma once

#include "package/library.h"

namespace judge {

// Gathers a problem's homes into one self-contained folder.
void copy_problem(const ProblemLocation& from, const Path& to);

// For one that is self-contained already.
void copy_problem_folder(const Path& from, const Path& to);

}  // namespace judge
