#pragma once

#include "course/drafts.h"

namespace judge {

// Each problem in a file that the teacher has sent: one at least. Throws InputError.
std::vector<ProblemLocation> locate_uploaded(const Path& file, const Drafts& drafts, Cache& cache);

}  // namespace judge
