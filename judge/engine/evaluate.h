#pragma once

#include "engine/attempt.h"

// From what a solution did on one test to that test's result. These throw SystemError.
namespace judge {

// Finds the hints that a failed run gives evidence for.
using Explain = std::function<std::vector<Hint>(
    const SolutionRunner& solution, const TestCase& test, const Attempt& attempt, Verdict verdict)>;

TestResult judge_attempt(const SolutionRunner& solution, const TestCase& test,
                         const Attempt& attempt, const Explain& explain);

// An output that was handed in.
TestResult judge_file(const Jury& jury, const TestCase& test, const Blob& output);

std::string errors_with_cut_told(const RunResult& run);

// A run on its author's own input: under the problem's limits, but with no checker or interactor.
Trial run_trial(SolutionRunner& solution, const Blob& input);

}  // namespace judge
