#pragma once

#include "engine/attempt.h"
#include "model/plan.h"

// Recording slows a conversation, so no run that counts is recorded: a failed test is run again.
namespace judge {

// The conversation of a run that ends as `judged` did, or a note that there was none.
Preview replay(const SolutionRunner& solution, const TestCase& test, const TestResult& judged);

// For the failures that keep their details, if the problem has an interactor.
void add_conversations(const SolutionRunner& solution, const Plan& plan, Report& report);

// A run against the interactor, which reads its author's own input.
Trial run_joint_trial(SolutionRunner& solution, const Blob& input, double points);

}  // namespace judge
