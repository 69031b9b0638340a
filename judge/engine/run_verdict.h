#pragma once

#include "model/report.h"
#include "sandbox/runner.h"
#include "toolchain/language.h"

// The rules that turn what happened in a run into a verdict. Pure functions.
namespace judge {

// The problem's limits with the language's time factor applied.
Limits limits_for(const Limits& problem_limits, const Language& language);

// What the sandbox is to enforce. A program is let run a little past the time limit, so that a near
// miss can be told from an endless loop.
RunLimits to_run_limits(const Limits& limits);

// TLE, MLE, OLE or RE; nothing if the run ended well and its output is to be judged.
std::optional<Outcome> run_failure(const RunResult& run, const Limits& limits,
                                   const Language& language);

// Java and Python exit with 0 after a crash in a second thread, which is where programs recurse.
// Where the output is wrong, that crash is the cause.
std::optional<Outcome> thread_failure(const RunResult& run, const Language& language);

// A program that prints without end, a line at a time, runs out of time before it reaches the
// output limit. It is OLE if it was still printing, and had printed far more than the answer.
std::optional<Outcome> endless_printing(const RunResult& run, std::uint64_t answer_bytes);

// The verdict of an interactive run.
Outcome decide_interaction(const std::optional<Outcome>& program_failure,
                           const Outcome& interactor_reply, bool interactor_ended_first);

}  // namespace judge
