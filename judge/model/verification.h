#pragma once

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
  Report report;  // has no tests if it was skipped

  // On one test, with the language's time factor taken out.
  Duration slowest() const;
  bool expects(Verdict verdict) const { return contains(expected, verdict); }
  bool must_get(Verdict verdict) const { return expected == std::vector{verdict}; }
  std::string label() const;  // "WA or TLE"
};

// All that `verify` found out about one problem.
struct Verification {
  std::string problem;
  Limits limits;
  Strings tests;
  std::vector<Remark> remarks;
  std::vector<SolutionTrial> solutions;

  void error(Diagnostic diagnostic) { remarks.push_back({true, std::move(diagnostic)}); }
  void warn(Diagnostic diagnostic) { remarks.push_back({false, std::move(diagnostic)}); }
  void errors(const Diagnostics& diagnostics);
  std::size_t error_count() const;
};

}  // namespace judge
