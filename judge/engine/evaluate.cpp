#include "engine/evaluate.h"

#include <fmt/format.h>

#include "compare/comparer.h"
#include "compare/side_by_side.h"
#include "engine/hints.h"
#include "engine/run_verdict.h"

namespace judge {
namespace {

constexpr std::size_t kPreviewBytes = 2 * kKiB;

Preview preview(const Blob& blob) {
  return {blob.slice(0, kPreviewBytes).text(), blob.size() > kPreviewBytes};
}

Preview preview(const std::string& text) {
  return {text.substr(0, kPreviewBytes), text.size() > kPreviewBytes};
}

TestResult blaming_the_judge(const std::function<TestResult()>& evaluate) {
  try {
    return evaluate();
  } catch (const SystemError& error) {
    return {.outcome = {Verdict::kJE, error.what()}};
  }
}

}  // namespace

Outcome Evaluator::judge_output(const Blob& input, const Blob& output, const Blob& answer,
                                double test_points, FailureDetails& details,
                                FileSet* feedback) const {
  if (jury_.checker) {
    RunRequest request = checker_request(*jury_.checker, input, output,
                                         prepare_data(answer, problem_.comparison), test_points);
    if (feedback != nullptr) request.files.insert(feedback->begin(), feedback->end());
    const RunResult run = runner_.run(request);
    if (feedback != nullptr) *feedback = run.collected;
    Outcome outcome = read_reply(*jury_.checker, "checker", run, test_points);
    if (outcome.verdict != Verdict::kAC) {
      details.rows = side_by_side(output, prepare_data(answer, problem_.comparison), {}, {});
      for (DiffRow& row : details.rows) row.differs = false;  // which may be just as right
    }
    return outcome;
  }
  std::optional<Difference> difference = compare_output(output, answer, problem_.comparison);
  if (!difference) return {Verdict::kAC};
  details.expected_line = std::move(difference->expected_line);
  details.output_line = std::move(difference->output_line);
  details.rows = std::move(difference->rows);
  return {Verdict::kWA, std::move(difference->message)};
}

TestResult Evaluator::judge_attempt(SolutionRunner& solution, const Attempt& attempt,
                                    const Blob& input, const Blob& answer, double test_points,
                                    FileSet* feedback) const {
  TestResult result{.cpu_time = attempt.run.cpu_time,
                    .wall_time = attempt.run.wall_time,
                    .memory_bytes = attempt.run.memory_bytes};
  FailureDetails details;
  const auto pass = solution.gate().together();
  result.outcome =
      attempt.outcome ? *attempt.outcome
                      : judge_output(input, attempt.output, answer, test_points, details, feedback);
  if (result.outcome.verdict == Verdict::kWA && attempt.run.succeeded()) {
    result.outcome = thread_failure(attempt.run, solution.language()).value_or(result.outcome);
  }
  if (result.outcome.verdict == Verdict::kTLE) {
    result.outcome = endless_printing(attempt.run, answer.size()).value_or(result.outcome);
  }
  if (is_failure(result.outcome.verdict)) {
    details.input = preview(input);
    details.errors = preview(attempt.run.errors);
    result.details = std::move(details);
    result.hints = run_hints(problem_, solution, attempt, answer, result.outcome.verdict);
  }
  return result;
}

// The limits hold for each pass, so the result has the most that any one used.
TestResult Evaluator::judge_passes(SolutionRunner& solution, Blob input, const Blob& answer,
                                   double test_points) const {
  FileSet feedback;
  TestResult result;
  for (int pass = 1;; ++pass) {
    const Attempt attempt = solution.attempt(input, answer, test_points, feedback);
    if (jury_.interactor) feedback = attempt.feedback;
    const TestResult before = std::exchange(
        result, judge_attempt(solution, attempt, input, answer, test_points, &feedback));
    result.cpu_time = std::max(result.cpu_time, before.cpu_time);
    result.memory_bytes = std::max(result.memory_bytes, before.memory_bytes);
    const auto next = feedback.extract(kNextPassFile);
    if (!next || problem_.passes == 1 ||
        (result.outcome.verdict != Verdict::kWA && is_rejection(result.outcome.verdict)))
      return result;
    if (result.outcome.verdict == Verdict::kWA)
      throw SystemError("the checker asked for another pass, but did not accept this one");
    if (pass == problem_.passes)
      throw SystemError(
          fmt::format("the checker asked for more than the limit of {} passes", pass));
    input = next.mapped();
  }
}

TestResult Evaluator::run_and_judge(SolutionRunner& solution, const Test& test,
                                    double test_points) const {
  return blaming_the_judge([&] {
    auto pass = solution.gate().together();
    const Blob input = prepare_data(Blob::open(test.input), problem_.comparison);
    Blob answer = test.answer.empty() ? Blob() : Blob::open(test.answer);
    if (jury_.interactor) answer = prepare_data(answer, problem_.comparison);
    pass.unlock();
    TestResult result = judge_passes(solution, input, answer, test_points);
    for (Hint& hint : result.hints) hint.test = test.name;
    return result;
  });
}

TestResult Evaluator::judge_file(const std::optional<Blob>& output, const Test& test,
                                 double test_points) const {
  if (!output) {
    return {.outcome = {Verdict::kWA, fmt::format("no {}.out was handed in", test.name)}};
  }
  if (output->size() > problem_.limits.output_bytes) {
    return {.outcome = {Verdict::kOLE, fmt::format("the file is over the limit of {}",
                                                   format_size(problem_.limits.output_bytes))}};
  }
  return blaming_the_judge([&] {
    const Blob input = prepare_data(Blob::open(test.input), problem_.comparison);
    FailureDetails details{.input = preview(input)};
    TestResult result{.outcome = judge_output(input, prepare_data(*output, problem_.comparison),
                                              Blob::open(test.answer), test_points, details)};
    if (is_failure(result.outcome.verdict)) result.details = std::move(details);
    return result;
  });
}

}  // namespace judge
