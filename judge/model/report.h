#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/problem.h"

namespace judge {

struct Hint {
  std::string message;
  int line = 0;  // in the source; 0 when it is about no one line

  bool operator==(const Hint&) const = default;
};

// The start of a text, for a person to look at.
struct Preview {
  std::string text;
  bool is_cut = false;
};

// What a person needs in order to understand a failed test.
struct FailureDetails {
  Preview input;
  std::optional<std::string> expected_line;  // around the first difference
  std::optional<std::string> output_line;
  Preview errors;  // standard error
};

// What a comparer, a checker or a limit says about one run.
struct Outcome {
  Verdict verdict = Verdict::kSkip;
  std::string message;
  double partial_credit = 0;  // for PC: the share of the test's points, between 0 and 1
};

struct TestResult {
  std::string name;
  Outcome outcome;
  Duration cpu_time{};
  Duration wall_time{};
  std::uint64_t memory_bytes = 0;
  std::vector<Hint> hints;
  std::optional<FailureDetails> details;  // kept only for the failure that the report shows
};

struct GroupResult {
  std::string name;
  Verdict verdict = Verdict::kSkip;
  double score = 0;
  double max_score = 0;
  bool is_public = false;
  std::vector<TestResult> tests;
};

struct CompileResult {
  bool ok = true;
  bool cached = false;
  std::string log;
};

struct Report {
  std::string problem;
  std::string source;
  std::string language;  // empty for an output-only problem
  std::string sandbox;
  Limits limits;  // with the time factor applied
  double time_factor = 1;
  bool is_partial = false;  // only some tests were asked for

  Verdict verdict = Verdict::kSkip;
  double score = 0;
  double max_score = 0;
  CompileResult compile;
  std::vector<GroupResult> groups;
  std::vector<Hint> hints;
};

}  // namespace judge
