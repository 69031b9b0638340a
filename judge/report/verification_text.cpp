#include <fmt/format.h>

#include "model/labels.h"
#include "report/bounds_report.h"
#include "report/score_matrix.h"
#include "report/verification.h"

namespace judge {
namespace {

std::string trial_time(const SolutionTrial& trial) {
  if (trial.status == SolutionTrial::Status::kSkipped || !trial.report.compile.ok) return "";
  if (!trial.stopped_at) return fmt::format("{:.0f} ms", to_milliseconds(trial.slowest()));
  return fmt::format("stopped at {:.0f} ms",
                     to_milliseconds(*trial.stopped_at) / trial.report.time_factor);
}

// Columns that do not fit go in another block below.
std::string format_scores(const ScoreMatrix& matrix, const Style& style, std::size_t columns) {
  if (matrix.rows.empty()) return "";
  std::size_t margin = std::string_view("points").size();
  for (const ScoreMatrix::Row& row : matrix.rows)
    margin = std::max(margin, display_width(excerpt(row.solution)));
  std::string text;
  for (std::size_t next = 0; next < matrix.headings.size();) {
    Strings lines = {pad("", margin), pad("points", margin)};
    for (const ScoreMatrix::Row& row : matrix.rows)
      lines.push_back(pad(excerpt(row.solution), margin));
    for (std::size_t used = 2 + margin; next < matrix.headings.size(); ++next) {
      std::size_t width =
          std::max(display_width(excerpt(matrix.headings[next])), matrix.points[next].size());
      for (const ScoreMatrix::Row& row : matrix.rows)
        width = std::max(width, row.cells[next].text.size());
      if (used > 2 + margin && used + 2 + width > columns) break;
      used += 2 + width;
      lines[0] += "  " + pad(excerpt(matrix.headings[next]), width);
      lines[1] += "  " + pad(matrix.points[next], width);
      for (std::size_t i = 0; i < matrix.rows.size(); ++i) {
        const auto& [verdict, words, is_mismatch] = matrix.rows[i].cells[next];
        lines[2 + i] += "  " +
                        (is_mismatch               ? style.bad(words)
                         : verdict == Verdict::kAC ? style.good(words)
                                                   : words) +
                        pad("", width - words.size());
      }
    }
    for (const std::string& line : lines)
      text += "  " + line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    if (next == matrix.headings.size() && !matrix.key.empty())
      text += style.dim("  " + matrix.key) + '\n';
    text += '\n';
  }
  return text;
}

// One character for each test, with a gap between groups.
Strings matrix_cells(const SolutionTrial& trial, const Style& style) {
  Strings cells;
  for (const GroupResult& group : trial.unhindered.groups) {
    if (!cells.empty() && !group.tests.empty()) cells.emplace_back(" ");
    for (const TestResult& test : group.tests) {
      const Verdict verdict = test.outcome.verdict;
      cells.push_back(style.verdict(verdict, verdict == Verdict::kAC     ? "."
                                             : verdict == Verdict::kSkip ? "-"
                                                                         : verdict_mark(verdict)));
    }
  }
  return cells;
}

std::string format_matrix(const Verification& found, const Style& style, std::size_t columns) {
  constexpr std::size_t kFewestCells = 30;
  std::size_t name_width = 0;
  std::size_t result_width = 0;
  std::size_t time_width = 0;
  Strings groups;
  for (const SolutionTrial& trial : found.solutions) {
    name_width = std::max(name_width, display_width(excerpt(trial.name)));
    result_width = std::max(result_width, trial_summary(trial).size());
    time_width = std::max(time_width, trial_time(trial).size());
    if (!groups.empty()) continue;
    for (const GroupResult& group : trial.report.groups) {
      if (!group.tests.empty()) groups.push_back(excerpt(group.name));
    }
  }
  const std::size_t margin = name_width + result_width + time_width + 8;
  const std::size_t room = std::max(kFewestCells, std::max(columns, margin) - margin);
  std::string text;
  for (const SolutionTrial& trial : found.solutions) {
    const std::string result = pad(trial_summary(trial), result_width);
    text +=
        fmt::format("  {}  {}  {:>{}}  ", pad(excerpt(trial.name), name_width),
                    trial.status == SolutionTrial::Status::kMismatch ? style.bad(result) : result,
                    trial_time(trial), time_width);
    std::size_t written = 0;
    for (const std::string& cell : matrix_cells(trial, style))
      text += (written++ > 0 && written % room == 1 ? '\n' + pad("", margin) : "") + cell;
    text += '\n';
  }
  return groups.empty()
             ? text
             : text +
                   style.dim(fmt::format(
                       "  groups: {}; . is AC, a letter starts another verdict; limit {}",
                       join(groups, ", "), format_duration(found.limits.time))) +
                   '\n';
}

}  // namespace

std::string conclusion_of(const Verification& found) {
  const std::size_t errors = found.error_count();
  const std::size_t warnings = found.remarks.size() - errors;
  std::string text = "NOT verified, " + counted(errors, "error");
  if (errors == 0) {
    text = fmt::format("verified, with {} on {}", counted(found.solutions.size(), "solution"),
                       counted(found.tests.size(), "test"));
    if (found.validator_tests > 0) text += ", " + counted(found.validator_tests, "validator test");
    if (found.checker_tests > 0) text += ", " + counted(found.checker_tests, "checker test");
  }
  return warnings > 0 ? text + ", " + counted(warnings, "warning") : text;
}

std::string trial_summary(const SolutionTrial& trial) {
  if (trial.status == SolutionTrial::Status::kSkipped) return "skipped";
  std::string code(verdict_code(trial.report.verdict));
  if (trial.status == SolutionTrial::Status::kMatch) return code;
  const bool has_verdict = trial.expected.empty() || trial.expects(trial.report.verdict);
  return code + ", not " + (has_verdict ? "as labelled" : codes_of(trial.expected));
}

std::string format_verification(const Verification& found, const Style& style,
                                std::size_t columns) {
  constexpr std::size_t kMostShown = 50;
  if (columns == 0) columns = 160;
  std::string text = style.bold(excerpt(found.problem, 255)) + '\n' +
                     format_scores(score_matrix(found), style, columns) +
                     format_matrix(found, style, columns);
  if (const std::string bounds = describe_coverage(found.bounds); !bounds.empty())
    text += style.dim("  " + bounds) + '\n';
  for (const bool is_error : {false, true}) {
    std::size_t count = 0;
    for (const Remark& remark : found.remarks) {
      if (remark.is_error != is_error || ++count > kMostShown) continue;
      text += fmt::format("{} {}\n", is_error ? style.bad("error:") : style.notice("warning:"),
                          printable(to_string(remark.diagnostic)));
    }
    if (count > kMostShown)
      text += fmt::format("and {} more, which --json lists\n", count - kMostShown);
  }
  const std::string conclusion = conclusion_of(found);
  return text +
         fmt::format("{}: {}\n", excerpt(found.problem, 255),
                     found.error_count() == 0 ? style.good(conclusion) : style.bad(conclusion));
}

}  // namespace judge
