#pragma once

#include <atomic>

#include "engine/run_gate.h"
#include "engine/workshop.h"

namespace judge {

// One run of a solution on one input.
struct Attempt {
  RunResult run;
  Blob output;                     // from standard output, the named file or the interactor
  std::optional<Outcome> outcome;  // set when the run has settled it; else judge the output
  FileSet feedback;                // that a Kattis interactor left
};

// Runs a solution in the way its problem says, under the problem's limits. Thread-safe.
class SolutionRunner {
 public:
  SolutionRunner(const Problem& problem, const Program& program, const Jury& jury, Runner& runner,
                 RunGate& gate, bool runs_in_parallel);

  // A run that is just over the time limit, or was stopped while others ran, is tried again alone.
  Attempt attempt(const Blob& input, const Blob& answer, double test_points,
                  const FileSet& feedback = {});

  // One run under other limits, to learn from and not to judge by.
  Attempt experiment(const Blob& input, const Blob& answer, const RunLimits& limits);

  const Source& source() const { return *program_.source; }
  const Limits& limits() const { return limits_; }
  const Language& language() const { return *program_.language; }

  // Other heavy work holds this too, so that a second try really is alone.
  RunGate& gate() { return gate_; }

 private:
  Attempt run_once(const Blob& input, const Blob& answer, double test_points,
                   const FileSet& feedback) const;
  RunRequest request_for(const RunLimits& limits) const;
  Attempt run_plain(const Blob& input, const RunLimits& limits) const;
  Attempt run_interactive(const Blob& input, const Blob& answer, double test_points,
                          const RunLimits& limits, const FileSet& feedback) const;
  std::optional<Outcome> failure_of(RunResult& run) const;
  bool deserves_second_try(const Attempt& attempt) const;

  const Problem& problem_;
  const Program& program_;
  const Jury& jury_;
  Runner& runner_;
  RunGate& gate_;
  Limits limits_;
  bool is_too_large_to_start_;
  std::atomic<bool> doubts_stopped_runs_;
};

}  // namespace judge
