#pragma once

#include "course/exercise.h"
#include "engine/executor.h"

// Changing one test of a problem in any format, and nothing else of it.
namespace judge {

struct TestRepair {
  std::string name;   // empty for a new test
  std::string group;  // of a new test
  std::optional<TestPart> input;
  std::optional<TestPart> answer;
  bool solves = false;  // the problem's solution writes the answer
  bool removes = false;
};

// The solution that can write an answer, if the problem has one of its own.
Path own_solution(const ProblemLocation& location);

// Changes the draft of that id, and returns warnings. There is no executor on a machine that runs
// nothing. Throws InputError, also if the result is not what was asked for.
Diagnostics repair_test(const Drafts& drafts, const std::string& id, const TestRepair& repair,
                        const Executor* executor);

}  // namespace judge
