#include "report/bounds_report.h"
#include "report/json_values.h"
#include "report/verification.h"

namespace judge {
namespace {

json::value code_value(Verdict verdict) {
  return json_text(verdict_code(verdict));
}

json::object trial_object(const SolutionTrial& trial) {
  constexpr const char* kStatuses[] = {"match", "mismatch", "skipped"};
  json::array groups;
  for (const GroupResult& paid : trial.report.groups) {
    json::object group = group_object(paid);
    group["verdict"] = code_value(trial.unhindered.groups.at(groups.size()).verdict);
    group["expected"] = array_of(trial.expected_in(paid.name), code_value);
    groups.push_back(std::move(group));
  }
  const auto& range = trial.expected_score;
  return {{"source", json_text(trial.name)},
          {"expected", array_of(trial.expected, code_value)},
          {"verdict", code_value(trial.report.verdict)},
          {"status", kStatuses[static_cast<int>(trial.status)]},
          {"score", trial.report.score},
          {"expected_score", range ? json::value{range->least, range->most} : nullptr},
          {"cpu_ms", to_milliseconds(trial.slowest())},
          {"stopped", trial.stopped_at.has_value()},
          {"groups", std::move(groups)},
          {"tests", array_of(trial.unhindered.tests(), [](const TestResult* test) {
             return code_value(test->outcome.verdict);
           })}};
}

json::object verification_object(const Verification& found) {
  const auto remark_object = [](const Remark& remark) {
    const Diagnostic& said = remark.diagnostic;
    return json::object{{"severity", remark.is_error ? "error" : "warning"},
                        {"file", json_text(said.file)},
                        {"line", said.line > 0 ? json::value(said.line) : nullptr},
                        {"message", json_text(said.message)}};
  };
  return {{"problem", json_text(found.problem)},
          {"ok", found.error_count() == 0},
          {"tests", array_of(found.tests, json_text)},
          {"validator_tests", found.validator_tests},
          {"checker_tests", found.checker_tests},
          {"bounds", coverage_object(found.bounds)},
          {"diagnostics", array_of(found.remarks, remark_object)},
          {"solutions", array_of(found.solutions, trial_object)}};
}

}  // namespace

std::string verifications_json(const std::vector<Verification>& all) {
  return json_document({{"problems", array_of(all, verification_object)}});
}

}  // namespace judge
