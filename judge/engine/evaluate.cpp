#include "engine/evaluate.h"

#include <fmt/format.h>

#include "base/limits.h"
#include "compare/comparer.h"
#include "compare/nearness.h"
#include "engine/failure_details.h"
#include "engine/function_result.h"
#include "engine/run_verdict.h"

namespace judge {
namespace {

constexpr const char* kCutMark = "\n[some is left out here]\n";

bool compares_text(const Judging& judging) {
  return judging.facts().main_jury() == nullptr && judging.facts().function == nullptr;
}

Outcome outcome_of(const SolutionRunner& solution, const TestCase& test, const Attempt& attempt,
                   FailureDetails& details) {
  if (attempt.outcome) return *attempt.outcome;
  const KindFacts kind = solution.jury().judging().facts();
  if (kind.function == nullptr || kind.checker != nullptr)
    return solution.jury().judge_output(solution.with_source(test), attempt.output, details);
  return judge_returned(*kind.function, test, returned_by(attempt.run), solution.language(),
                        details);
}

}  // namespace

std::string errors_with_cut_told(const RunResult& run) {
  constexpr std::size_t kFullEnd = 4 * kKiB;  // all that a jail keeps, so more came before it
  return run.errors_end.size() < kFullEnd ? run.all_errors()
                                          : run.errors + kCutMark + run.errors_end;
}

TestResult judge_attempt(const SolutionRunner& solution, const TestCase& test,
                         const Attempt& attempt, const Explain& explain) {
  const RunResult& run = attempt.run;
  TestResult result{
      .cpu_time = run.cpu_time, .wall_time = run.wall_time, .memory_bytes = run.memory_bytes};
  FailureDetails details;
  const auto pass = solution.gate().together();
  result.outcome = outcome_of(solution, test, attempt, details);
  if (result.outcome.verdict == Verdict::kWA && run.succeeded())
    result.outcome = thread_failure(run, solution.language()).value_or(result.outcome);
  if (result.outcome.verdict == Verdict::kTLE)
    result.outcome = endless_printing(run, test.answer.size()).value_or(result.outcome);
  if (is_failure(result.outcome.verdict)) {
    complete_details(solution.jury().judging(), test, attempt, details);
    result.details = std::move(details);
    if (result.outcome.verdict == Verdict::kWA && !attempt.outcome &&
        compares_text(solution.jury().judging()))
      result.nearness = measure_nearness(attempt.output, test.answer, test.rules.comparison);
    result.hints = explain(solution, test, attempt, result.outcome.verdict);
  }
  return result;
}

TestResult judge_file(const Jury& jury, const TestCase& test, const Blob& output) {
  if (output.size() > test.rules.limits.output_bytes) {
    return {.outcome = {Verdict::kOLE, fmt::format("the file is over the limit of {}",
                                                   format_size(test.rules.limits.output_bytes))}};
  }
  const Attempt handed_in{.input = test.input,
                          .output = prepare_data(output, test.rules.comparison)};
  FailureDetails details;
  TestResult result{.outcome = jury.judge_output(test, handed_in.output, details)};
  if (!is_failure(result.outcome.verdict)) return result;
  complete_details(jury.judging(), test, handed_in, details);
  result.details = std::move(details);
  return result;
}

Trial run_trial(SolutionRunner& solution, const Blob& input) {
  const Judging& judging = solution.jury().judging();
  const KindFacts facts = judging.facts();
  const Kind plain = std::holds_alternative<kinds::Batch>(judging.kind) || facts.function != nullptr
                         ? judging.kind
                         : kinds::Batch{{}, facts.input_file, facts.output_file};
  // A stub gets the input and the output as its pipes, and is the first copy.
  TestRules rules = judging.rules;
  if (const auto* kind = std::get_if<kinds::Communication>(&judging.kind)) {
    if (kind->uses_fifos) rules.extras.arguments = {"/dev/stdin", "/dev/stdout"};
    if (kind->uses_fifos && kind->manager.swaps_pipes) std::ranges::reverse(rules.extras.arguments);
    if (kind->processes > 1 || kind->numbers_lone_copy) rules.extras.arguments.emplace_back("0");
  }
  const Attempt attempt =
      solution.attempt(plain, {rules, prepare_data(input, judging.rules.comparison)});
  Trial trial{attempt.outcome, attempt.run.cpu_time, attempt.run.memory_bytes,
              preview(attempt.output, limits::kShownBytes), errors_with_cut_told(attempt.run)};
  if (facts.function == nullptr) return trial;
  // What a function prints is for debugging. Data that does not fit it is its author's own.
  const Preview printed = preview(attempt.run.output, limits::kLogBytes);
  trial.errors.insert(0, printed.is_cut ? printed.text + kCutMark : printed.text);
  if (trial.failure && trial.failure->verdict == Verdict::kJE)
    trial.failure->verdict = Verdict::kRE;
  return trial;
}

}  // namespace judge
