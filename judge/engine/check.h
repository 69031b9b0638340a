#pragma once

#include "engine/handed_in.h"
#include "engine/progress.h"
#include "engine/workshop.h"
#include "model/plan.h"

namespace judge {

// Judge one submission. An InputError from these is a fault in the problem.
Report check_source(const Plan& plan, const Source& source, Workshop& workshop,
                    const Progress& progress);
Report check_build(const Plan& plan, const Source& source, const Build& build, Workshop& workshop,
                   const Progress& progress);
Report check_outputs(const Plan& plan, const HandedIn& outputs, Workshop& workshop,
                     const Progress& progress);

// The part of a check that follows the compile.
void judge_program(const Plan& plan, const Program& program, const Jury& jury, Runner& runner,
                   RunGate& gate, int jobs, const Progress& progress, Report& report);

// The most memory that one job on this problem can hold.
std::uint64_t memory_per_job(const Problem& problem);

}  // namespace judge
