#pragma once

#include "model/bounds.h"
#include "model/problem.h"
#include "model/report.h"

namespace judge {

struct Remark {
  bool is_error = false;
  Diagnostic diagnostic;
};

struct SolutionTrial {
  enum class Status { kMatch, kMismatch, kSkipped };
  std::string name;
  std::vector<Verdict> expected;
  Status status = Status::kSkipped;
  Report report;      // as a contestant would get it; has no tests if it was skipped
  Report unhindered;  // the same, but that no group waits for those that it needs
  std::vector<GroupLabel> expected_groups;
  std::optional<ScoreRange> expected_score;
  std::optional<Duration> stopped_at;  // if a run was stopped, so that its whole time is not known

  // On one test, with the language's time factor taken out.
  Duration slowest() const;
  bool expects(Verdict verdict) const { return contains(expected, verdict); }
  std::vector<Verdict> expected_in(const std::string& group) const;  // none if it may be any
};

// All that `verify` found out about one problem.
struct Verification {
  std::string problem;
  Limits limits;
  Strings tests;
  std::vector<Remark> remarks;
  std::vector<SolutionTrial> solutions;
  std::size_t validator_tests = 0;  // that were tried
  std::size_t checker_tests = 0;
  BoundsCoverage bounds;

  void error(Diagnostic diagnostic) { remarks.push_back({true, std::move(diagnostic)}); }
  void warn(Diagnostic diagnostic) { remarks.push_back({false, std::move(diagnostic)}); }
  void errors(const Diagnostics& diagnostics);
  std::size_t error_count() const;
};

}  // namespace judge
