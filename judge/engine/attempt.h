#pragma once

#include <atomic>

#include "engine/jury.h"

namespace judge {

class Recorder;

// What a solution did on one test.
struct Attempt {
  RunResult run;                   // of several, the one that failed, with the usage of all
  Blob input;                      // of that run
  Blob output;                     // from standard output, the named file or the interactor
  std::optional<Outcome> outcome;  // set when the run has settled it; else judge the output
  bool lacks_output = false;       // its file is missing, or it may not be shown
};

// Runs a solution as its kind says. Thread-safe.
class SolutionRunner {
 public:
  SolutionRunner(const Program& program, const Jury& jury, RunGate& gate, bool runs_in_parallel);

  // A run that is just over the time limit, was stopped while others ran, or was killed, is tried
  // again alone.
  Attempt attempt(const TestCase& test) { return attempt(jury_.judging().kind, test); }
  Attempt attempt(const Kind& kind, const TestCase& test);

  // One run under other limits, to learn from and not to judge by.
  Attempt experiment(const TestCase& test, const RunLimits& limits);

  // Likewise, with the conversation written down. The time that the recorder needs is added.
  Attempt record(const TestCase& test, RunLimits limits, Recorder& recorder) const;

  const Source& source() const { return *program_.source; }
  const Language& language() const { return *program_.language; }
  const Jury& jury() const { return jury_; }
  LimitRates rates() const;                   // the problem's, for the language
  Limits limits(const TestCase& test) const;  // with those, and the language's time factor
  TestCase with_source(TestCase test) const;  // for a checker that reads it

  // Other heavy work holds this too, so that a second try really is alone.
  RunGate& gate() const { return gate_; }

  // For the kinds.
  RunRequest request(const TestCase& test, const RunLimits& limits, const FileSet& files = {},
                     const Strings& arguments = {}) const;
  std::optional<Outcome> failure_of(RunResult& run, const TestCase& test) const;
  Recorder* recorder() const { return recorder_; }  // null unless the run is recorded

 private:
  Attempt run_once(const Kind& kind, const TestCase& test, const RunLimits& limits) const;
  bool deserves_second_try(const Attempt& attempt) const;

  const Program& program_;
  Blob source_text_;
  const Jury& jury_;
  RunGate& gate_;
  std::atomic<bool> doubts_stopped_runs_;
  Recorder* recorder_ = nullptr;
};

}  // namespace judge
