#pragma once

#include "engine/attempt.h"

namespace judge {

// Judges one test at a time. Thread-safe. A failure of the judge's own becomes JE.
class Evaluator {
 public:
  Evaluator(const Problem& problem, const Jury& jury, Runner& runner)
      : problem_(problem), jury_(jury), runner_(runner) {}

  TestResult run_and_judge(SolutionRunner& solution, const Test& test, double test_points) const;

  // For output-only problems. `output` is absent if none was handed in.
  TestResult judge_file(const std::optional<Blob>& output, const Test& test,
                        double test_points) const;

  // Their parts, for a test that is in no file. These throw SystemError.
  TestResult judge_attempt(SolutionRunner& solution, const Attempt& attempt, const Blob& input,
                           const Blob& answer, double test_points,
                           FileSet* feedback = nullptr) const;
  Outcome judge_output(const Blob& input, const Blob& output, const Blob& answer,
                       double test_points, FailureDetails& details,
                       FileSet* feedback = nullptr) const;

 private:
  TestResult judge_passes(SolutionRunner& solution, Blob input, const Blob& answer,
                          double test_points) const;
  const Problem& problem_;
  const Jury& jury_;
  Runner& runner_;
};

}  // namespace judge
