#pragma once

#include <compare>

#include "hosting/people.h"
#include "model/report.h"

// What was handed in, and how it did.
namespace judge {

// Sums of thirds and the like must tie when they are equal.
double rounded(double score);

struct Subtask {
  std::string name;
  double worth = 0;

  auto operator<=>(const Subtask&) const = default;
};

// The part of a report that marks and standings need.
struct Result {
  Verdict verdict = Verdict::kJE;
  double score = 0;
  double max_score = 0;
  std::map<Subtask, double> subtask_scores;  // they add up to the score; none if it is one whole

  auto operator<=>(const Result&) const = default;
};

struct Judgement {
  enum class Samples { kNone, kPassed, kFailed };  // the public tests that were run

  Id id = 0;
  Id rejudging = 0;
  bool is_current = false;
  Instant started;
  Instant ended;
  std::string fault;  // why it is JE
  Result result;
  Samples samples = Samples::kNone;

  std::string task;           // its digest; empty if 0.1.0 judged it
  bool is_cut_short = false;  // at its first failure
  bool is_machine_fault = false;
  std::string worker;  // its name

  Id overridden_by = 0;  // the account that set the result by hand
  std::string reason;

  void summarize(const Report& report);  // sets the result, and what follows it up to the faults
};

struct Submission {
  Id id = 0;
  Id team = 0;  // none for the jury's
  Id account = 0;
  std::string problem;
  std::string language;
  Instant time;  // of its arrival
  bool is_practice = false;
  bool is_ignored = false;
  std::optional<Judgement> judgement;  // the current one, unless another was asked for
  std::string assignment;              // in a course
};

struct Run {
  int ordinal = 0;
  int cpu_ms = 0;
  Verdict verdict = Verdict::kAC;
  bool is_public = false;
};

std::vector<Run> runs_of(const Report& report);

// Each member that is given must fit.
struct SubmissionFilter {
  Id submission = 0;
  Id team = 0;
  std::string problem;
  std::string language;
  std::string verdict;  // its code
  bool is_unjudged = false;
  bool is_jurys = false;
  std::string worker;
  std::string assignment;
};

}  // namespace judge
