#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/problem.h"

namespace judge {

struct Hint {
  std::string message;
  int line = 0;          // in the source; 0 when it is about no one line
  std::string file;      // as its author named it
  std::string code;      // the text of that line
  std::string test;      // whose run gave the evidence; empty when the source alone did
  std::string discreet;  // the message with nothing from that test in it; empty if there is none
};

// One line of an output beside the answer's. A side is absent past its end.
struct DiffRow {
  std::uint64_t line = 0;
  std::optional<std::string> expected;
  std::optional<std::string> output;
  bool differs = false;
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
  std::vector<DiffRow> rows;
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
  std::optional<FailureDetails> details;  // kept only for the first few failures
  double score = 0;                       // both are 0 in a group that is paid for as a whole
  double max_score = 0;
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

  std::vector<const TestResult*> tests() const;  // in problem order
  std::size_t passed() const;
  bool is_public(const std::string& test) const;

  // Of hints that say the same, it keeps the first, or else the one that names a line.
  void add_hint(const Hint& hint);
};

// For a student's eyes: secret tests keep their verdicts, times and points, and nothing else.
Report without_secrets(Report report);

}  // namespace judge
