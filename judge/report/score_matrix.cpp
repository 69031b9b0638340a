#include "report/score_matrix.h"

#include <fmt/format.h>

#include "model/labels.h"
#include "report/style.h"

namespace judge {
namespace {

// A run that ended at the first failure says nothing of the points beyond it.
bool has_scores(const Report& report) {
  return report.verdict != Verdict::kJE && (!report.fail_fast || report.verdict == Verdict::kAC);
}

ScoreMatrix::Cell group_cell(const SolutionTrial& trial, std::size_t position, std::string& key) {
  const GroupResult& own = trial.unhindered.groups.at(position);
  const GroupResult& paid = trial.report.groups.at(position);
  if (own.verdict == Verdict::kSkip) return {own.verdict, "-"};
  ScoreMatrix::Cell cell{own.verdict, std::string(verdict_code(own.verdict))};
  if (has_scores(trial.report) && (paid.max_score > 0 || paid.score != 0))
    cell.text += ' ' + format_score(paid.score, paid.max_score);
  if (paid.score < own.score) {
    cell.text += '*';
    key = "* a group that it needs has failed, so a contestant would not be judged on it";
  }
  const std::vector<Verdict> expected = trial.expected_in(own.name);
  cell.is_mismatch = !expected.empty() && !contains(expected, own.verdict);
  if (cell.is_mismatch) cell.text += ", not " + codes_of(expected);
  return cell;
}

ScoreMatrix::Cell score_cell(const SolutionTrial& trial) {
  const Report& report = trial.report;
  if (!has_scores(report)) return {.text = "-"};
  ScoreMatrix::Cell cell{.text = format_score(report.score, report.max_score)};
  cell.is_mismatch = trial.expected_score && !trial.expected_score->holds(report.score);
  if (cell.is_mismatch) cell.text += ", not " + describe_score(*trial.expected_score);
  return cell;
}

}  // namespace

ScoreMatrix score_matrix(const Verification& found) {
  ScoreMatrix matrix;
  const auto worth = [](double points) { return points > 0 ? format_score(points, points) : "0"; };
  for (const SolutionTrial& trial : found.solutions) {
    const Report& report = trial.report;
    if (report.groups.size() < 2) continue;
    if (matrix.rows.empty()) {
      for (const GroupResult& group : report.groups) {
        matrix.headings.push_back(group.name);
        matrix.points.push_back(worth(group.max_score));
      }
      matrix.headings.emplace_back("score");
      matrix.points.push_back(report.objective == Objective::kPoints ? worth(report.max_score)
                                                                     : "open");
    }
    ScoreMatrix::Row& row = matrix.rows.emplace_back(ScoreMatrix::Row{trial.name});
    for (std::size_t i = 0; i < report.groups.size(); ++i)
      row.cells.push_back(group_cell(trial, i, matrix.key));
    row.cells.push_back(score_cell(trial));
  }
  return matrix;
}

}  // namespace judge
