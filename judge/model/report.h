#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/hint.h"
#include "model/judging.h"
#include "model/verdict.h"

namespace judge {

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

// A line, or of a long one the part that matters.
struct PassageLine {
  std::string text;
  std::uint64_t bytes_before = 0;  // that are left out
  std::uint64_t bytes_after = 0;
};

// A few lines of a text, and how much of it there is.
struct Passage {
  std::uint64_t first_line = 1;
  std::vector<PassageLine> lines;
  std::uint64_t line_count = 0;
  std::uint64_t bytes = 0;
  bool lacks_last_break = false;
  std::uint64_t marked_line = 0;  // where it parts from another: 0 if nowhere; may be past its end
  std::uint64_t marked_byte = 0;  // in that line's text
};

// What an output was judged by, which says how far the answer beside it can be trusted.
enum class Basis {
  kUnknown,  // an earlier release stored it, with no passages
  kAnswer,
  kChecker,
  kPattern,
  kInteractor,  // the output, if there is one, is the interactor's
  kPass,        // the input and the output are those of one pass of several
  kFunction,    // both passages are values
};

// What a person needs in order to understand a failed test.
struct FailureDetails {
  Preview input;
  std::optional<std::string> expected_line;  // around the first difference
  std::optional<std::string> output_line;
  std::vector<DiffRow> rows;
  Preview errors;  // standard error
  Basis basis = Basis::kUnknown;
  std::optional<Passage> answer_passage;
  std::optional<Passage> output_passage;    // absent if there was no output to be had
  std::string output_file;                  // if it was to be in one
  std::optional<std::string> whole_output;  // kept while a report's are within their limit
  std::string test_digest;                  // of its input and answer, if the task was sealed
  std::optional<Preview> conversation;      // with an interactor, as model/transcript.h has it
  bool is_conversation_open = false;        // though the test's data is secret
  bool has_only_conversation = false;       // all else is withheld from the viewer

  bool goes_on_after_rows() const;  // or may do so, if that is not known
};

// What a comparer, a checker or a limit says about one run.
struct Outcome {
  Verdict verdict = Verdict::kSkip;
  std::string message;
  double partial_credit = 0;      // for PC: the share of the test's points, between 0 and 1
  bool is_machine_fault = false;  // for JE: not the problem's fault either, so it may pass
  std::optional<double> score;    // as the checker gave it, where that is a plain number
  std::optional<std::string> team_message;  // if the message has words for the jury alone
  bool beats_answer = false;                // for AC: the output is better than a kept answer
};

// How near a wrong output is to the answer, for telling the teacher that wording costs marks.
struct Nearness {
  bool by_tokens = false;  // it would pass if it were compared so
  bool by_any_case = false;
  bool by_numbers = false;
  bool ends_in_numbers = false;  // the answer's, after others that are in prompts or labels
  std::string other_words;       // a digest of them, if it has the answer's words among them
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
  bool has_secret_data = false;
  std::optional<Nearness> nearness;  // of a wrong output that was examined
};

struct GroupResult {
  std::string name;
  Verdict verdict = Verdict::kSkip;
  double score = 0;
  double max_score = 0;
  bool is_public = false;
  bool is_subtask = true;  // the subtasks' scores add up to the whole; other groups' do not count
  Strings includes;
  std::vector<TestResult> tests;  // its own: none if it has groups, which follow it
};

struct CompileResult {
  bool ok = true;
  bool cached = false;
  std::string log;
};

// One run of a solution on its author's own input.
struct Trial {
  std::optional<Outcome> failure;  // absent when the program ended well; an interactor may say AC
  Duration cpu_time{};
  std::uint64_t memory_bytes = 0;
  Preview output;
  std::string errors;
  std::optional<Preview> conversation;  // if it ran against the interactor
  bool is_input_refused = false;        // the interactor failed on it
};

struct Report {
  std::string problem;
  std::string source;
  std::string language;  // empty for an output-only problem
  std::string sandbox;
  Limits limits;  // with the time factor applied
  double time_factor = 1;
  bool is_partial = false;  // only some tests were asked for
  bool fail_fast = false;
  std::string task;  // the digest of the task, and the toolchain's identity, if it was sealed
  std::string toolchain;
  std::string worker;  // its name, if another machine judged it

  Verdict verdict = Verdict::kSkip;
  double score = 0;
  double max_score = 0;
  Objective objective = Objective::kPoints;
  std::optional<Verdict> grader_verdict;  // by Kattis's grading, whose AC may be of any score
  CompileResult compile;
  std::vector<GroupResult> groups;
  std::vector<Hint> hints;
  std::optional<Trial> trial;  // instead of groups

  std::string fault;  // why it is JE
  bool is_machine_fault = false;
  std::string diagnosis_fault;  // why the cause of a failure could not be looked for

  std::vector<const TestResult*> tests() const;  // in problem order
  std::size_t passed() const;
  bool is_public(const std::string& test) const;

  // Of hints that say the same, it keeps the first, or else the one that names a line.
  void add_hint(const Hint& hint);
};

}  // namespace judge
