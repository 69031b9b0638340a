#include "engine/hints.h"

#include <fmt/format.h>

#include "base/encoding.h"
#include "base/limits.h"
#include "engine/output_slips.h"
#include "engine/own_lines.h"
#include "toolchain/crash_text.h"

namespace judge {
namespace {

bool tells_of_stack(const RunResult& run) {
  return mentions_any(run.all_errors(),
                      {"StackOverflowError", "RecursionError", "Maximum call stack",
                       "stack overflow", "overflowed its stack", "EStackOverflow"});
}

void add_crash_hints(const SolutionRunner& solution, const RunResult& run,
                     std::vector<Hint>& hints) {
  if (std::optional<Hint> traced = trace_hint(run, solution.source())) {
    hints.push_back(std::move(*traced));
  } else if (run.stack_bytes > solution.limits().memory_bytes / 4 || tells_of_stack(run)) {
    hints.push_back(plain_hint(kRecursionHint));
  }
}

void add_silence_hints(const Problem& problem, const RunResult& run, std::vector<Hint>& hints) {
  for (const std::string& name : run.left_behind) {
    if (name == problem.input_file || name == problem.output_file) continue;
    const auto say = [&](const std::string& file) {
      return fmt::format("the program wrote {}, but the answer is wanted in {}", file,
                         wanted_output(problem));
    };
    hints.push_back({.message = say("the file " + excerpt(name)), .discreet = say("another file")});
    break;
  }
  if (!problem.output_file.empty() && run.output.size() > 0) {
    hints.push_back(plain_hint(fmt::format(
        "the program printed to standard output (stdout), but this problem reads {} and writes {}",
        wanted_input(problem), problem.output_file)));
  }
}

void add_output_hints(const Problem& problem, const Source& source, const Blob& output,
                      const Blob& saved_answer, std::vector<Hint>& hints) {
  if (std::max(saved_answer.size(), output.size()) > limits::kExaminedBytes) return;
  const std::optional<Hint> slip =
      output_slip(output.text(), clean_data(saved_answer).text(), problem.comparison, source);
  if (slip) hints.push_back(*slip);
}

}  // namespace

std::string wanted_input(const Problem& problem) {
  return problem.input_file.empty() ? "standard input" : problem.input_file;
}

std::string wanted_output(const Problem& problem) {
  return problem.output_file.empty() ? "standard output" : problem.output_file;
}

std::optional<Hint> trace_hint(const RunResult& run, const Source& source) {
  const Language& language = *source.language;
  const std::string errors = run.all_errors();
  const std::string failure = failure_line(errors, language);
  const std::vector<Place> places = own_places(errors, source);
  if (language.trace_starts.empty() || failure.empty() || places.empty() ||
      ran_out_of_memory(errors, language))
    return std::nullopt;
  if (tells_of_stack(run)) return placed(plain_hint(kRecursionHint), most_frequent(places), source);
  std::string meaning = failure_meaning(failure, language);
  if (meaning.empty()) meaning = "it stopped with an error";
  return placed(
      {.message = fmt::format("{} ({})", meaning, excerpt(failure, 200)), .discreet = meaning},
      language.trace_ends_at_failure ? places.back() : places.front(), source);
}

std::vector<Hint> run_hints(const Problem& problem, const SolutionRunner& solution,
                            const Attempt& attempt, const Blob& answer, Verdict verdict) {
  std::vector<Hint> hints;
  if (verdict == Verdict::kMLE || verdict == Verdict::kRE)
    add_crash_hints(solution, attempt.run, hints);
  if (problem.interactor) {
    if (verdict == Verdict::kTLE && attempt.run.stop == Stop::kWallTime) {
      hints.push_back(
          plain_hint("the program and the interactor both waited: flush the output after each "
                     "line, and read only what is sent"));
    }
  } else if (verdict == Verdict::kWA && attempt.output.size() == 0) {
    add_silence_hints(problem, attempt.run, hints);
  } else if (verdict == Verdict::kWA) {
    add_output_hints(problem, solution.source(), attempt.output, answer, hints);
  }
  return hints;
}

}  // namespace judge
