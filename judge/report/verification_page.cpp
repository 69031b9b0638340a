#include <fmt/format.h>

#include "report/bounds_report.h"
#include "report/html_parts.h"
#include "report/json_values.h"
#include "report/score_matrix.h"
#include "report/verification.h"

namespace judge {
namespace {

json::object trial_row(const SolutionTrial& trial) {
  json::array cells;
  std::vector<Bar> bars;
  for (const TestResult* test : trial.unhindered.tests()) {
    const Verdict verdict = test->outcome.verdict;
    cells.push_back(map_cell(verdict));
    bars.push_back({test->name, to_milliseconds(test->cpu_time), verdict_class(verdict)});
  }
  const Report& report = trial.report;
  // Unlike the table's, a chart's times are as measured, and so is its limit.
  std::string title =
      trial.stopped_at
          ? fmt::format("{}: stopped at {}", trial.name, format_duration(*trial.stopped_at))
          : fmt::format("{}: at most {}", trial.name,
                        format_duration(
                            std::chrono::round<Duration>(trial.slowest() * report.time_factor)));
  if (report.time_factor != 1)
    title += fmt::format(" (its language has {} times the limit)", report.time_factor);
  return {{"name", trial.name},
          {"kind", trial.status == SolutionTrial::Status::kMismatch ? "bad" : "neutral"},
          {"summary", trial_summary(trial)},
          {"cells", std::move(cells)},
          {"has_run", report.compile.ok && !bars.empty()},
          {"chart", bar_chart(title, bars, "ms", to_milliseconds(trial.report.limits.time))}};
}

json::object scores_table(const ScoreMatrix& matrix) {
  const auto cell = [](const ScoreMatrix::Cell& each) -> json::object {
    return {{"kind", verdict_class(each.verdict)},
            {"text", each.text},
            {"is_mismatch", each.is_mismatch}};
  };
  const auto row = [&](const ScoreMatrix::Row& each) -> json::object {
    return {{"name", each.solution}, {"cells", array_of(each.cells, cell)}};
  };
  return {{"headings", array_of(matrix.headings, json_text)},
          {"points", array_of(matrix.points, json_text)},
          {"rows", array_of(matrix.rows, row)},
          {"key", matrix.key}};
}

// What follows a remark's first line is a compiler's, or another program's, own layout.
json::object remark_paragraph(const Remark& remark) {
  const std::string whole = to_string(remark.diagnostic);
  const std::size_t end = std::min(whole.find('\n'), whole.size());
  return {{"is_error", remark.is_error},
          {"text", whole.substr(0, end)},
          {"quoted", whole.substr(std::min(end + 1, whole.size()))}};
}

json::object verification_section(const Verification& found) {
  std::vector<Remark> remarks = found.remarks;
  std::ranges::stable_partition(remarks, &Remark::is_error);
  return {{"problem", found.problem},
          {"is_sound", found.error_count() == 0},
          {"conclusion", conclusion_of(found)},
          {"remarks", array_of(remarks, remark_paragraph)},
          {"bounds", describe_coverage(found.bounds)},
          {"scores", scores_table(score_matrix(found))},
          {"tests", map_heading(found.tests)},
          {"solutions", array_of(found.solutions, trial_row)}};
}

}  // namespace

std::string verifications_page(const std::vector<Verification>& all) {
  return render_page("verification", {{"title", "Verification"},
                                      {"problems", array_of(all, verification_section)}});
}

}  // namespace judge
