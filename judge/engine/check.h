#pragma once

#include "engine/progress.h"
#include "engine/workshop.h"
#include "model/plan.h"

namespace judge {

// Judges one submission. `language` may be empty, to go by the file's extension.
Report check_submission(const Plan& plan, const Path& submission, const std::string& language,
                        Workshop& workshop, const Progress& progress);

// The part of that which follows the compile.
void judge_program(const Plan& plan, const Program& program, const Jury& jury, Runner& runner,
                   int jobs, const Progress& progress, Report& report);

// The most memory that one job on this problem can hold.
std::uint64_t memory_per_job(const Problem& problem);

}  // namespace judge
