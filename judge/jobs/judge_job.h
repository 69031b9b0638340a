#pragma once

#include "engine/executor.h"
#include "model/progress.h"
#include "task/job.h"

namespace judge {

// The only way to judge a submission. When the machine fails, what it failed is tried again a few
// times; if that does not help, the report is JE, or a SystemError is thrown where there were no
// tests to show. An InputError is a fault in the problem, or a language that is not installed.
Report judge_job(const Job& job, const Executor& executor, const Progress& progress = unwatched);

// The same, but whatever goes wrong is a report of JE. Throws only Interrupted.
Report judge_or_blame(const Job& job, const Executor& executor);

Report failed_report(const Job& job, const std::string& fault, bool is_machine_fault);

// Makes the language's head start now, so that no submission waits for it. Throws SystemError.
void warm_up(const Language& language, const Executor& executor);

// The last step of a job that `diagnoses`, for those who want to show the verdict first. Returns
// the hints that it adds.
std::vector<Hint> diagnose_job(const Job& job, Report& report, const Executor& executor,
                               const Progress& progress);

// Changes with the definition or the installation of any language that the job uses. Throws
// MissingToolchain.
std::string toolchain_identity(const Job& job, Compiler& compiler);

// The same on any machine, given the identity of each installation there.
std::string toolchain_identity(const Job& job,
                               const std::function<std::string(const Language&)>& installed);

}  // namespace judge
