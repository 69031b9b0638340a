#include "report/listings.h"

#include <fmt/format.h>

#include "report/check_text.h"

namespace judge {
namespace {

std::string size_of(std::size_t tests, double points) {
  return fmt::format("{}, {} points", counted(tests, "test"), format_score(points, points));
}

std::string size_of(const ProblemSummary& problem) {
  if (problem.objective == Objective::kPoints) return size_of(problem.tests, problem.points);
  return fmt::format("{}, an open score ({})", counted(problem.tests, "test"),
                     describe_objective(problem.objective));
}

}  // namespace

std::string format_problem_list(const std::vector<ProblemSummary>& problems, const Style& style) {
  std::size_t id_columns = 0;
  std::size_t title_columns = 0;
  for (const ProblemSummary& problem : problems) {
    id_columns = std::max(id_columns, display_width(excerpt(problem.id, 255)));
    title_columns = std::max(title_columns, display_width(excerpt(problem.title)));
  }
  std::string text;
  for (const ProblemSummary& problem : problems) {
    text += style.bold(pad(excerpt(problem.id, 255), id_columns)) + "  ";
    text += problem.fault.empty()
                ? fmt::format("{}  {}  {}\n", pad(excerpt(problem.title), title_columns),
                              pad(problem.awaits_time_limit
                                      ? "derived, " + format_size(problem.limits.memory_bytes)
                                      : format_limits(problem.limits),
                                  15),
                              size_of(problem))
                : fmt::format("{} {}\n", style.bad("cannot be read:"), excerpt(problem.fault, 300));
  }
  return text;
}

std::string format_problem(const ShownProblem& shown, const Style& style) {
  const ProblemSummary& problem = shown.summary;
  std::string text = shown.statement.empty()
                         ? fmt::format("{} has no statement.\n", excerpt(problem.title, 200))
                         : indented(shown.statement, "");
  if (!shown.attachments.empty())
    text += fmt::format("\nAttachments: {}\n", excerpt(join(shown.attachments, ", "), 1000));
  text += fmt::format("\n{}: {}; {}\n", style.bold(excerpt(problem.id, 255)),
                      format_limits(problem.limits), size_of(problem));
  for (const auto& group : problem.groups) {
    text += fmt::format("{}{}: {}{}{}{}\n", pad("", 2 + 2 * group.depth), excerpt(group.name),
                        group.points == 0 && problem.objective != Objective::kPoints
                            ? counted(group.tests, "test")
                            : size_of(group.tests, group.points),
                        group.is_optional ? ", optional" : "",
                        group.includes.empty() ? "" : ", with the tests of ",
                        excerpt(join(group.includes, ", "), 200));
  }
  return text;
}

std::string format_changes(const Changes& changes, bool dry_run, const Style& style) {
  const std::string name = style.bold(excerpt(changes.problem, 255));
  std::string lines;
  if (!changes.kept.empty()) {
    lines = fmt::format("  kept, as the solution does worse: {}\n",
                        excerpt(join(changes.kept, ", "), 300));
  }
  if (!changes.any()) {
    return fmt::format("{}: {}, {}\n{}", name, style.good("up to date"),
                       counted(changes.unchanged, "file"), lines);
  }
  Strings counts;
  for (const auto& [what, files] :
       {std::pair("created", &changes.created), std::pair("changed", &changes.changed),
        std::pair("removed", &changes.removed)}) {
    const std::string label = (dry_run ? "would be " : "") + std::string(what);
    if (!files->empty()) counts.push_back(fmt::format("{} {}", files->size(), label));
    for (const std::string& file : *files) {
      lines += fmt::format("  {} {}\n", label, excerpt(file, 255));
      for (const ChangedAnswer& answer : changes.answers) {
        if (answer.file == file)
          lines += format_side_by_side(answer.difference, style, 0, {"was", "now"});
      }
    }
  }
  return fmt::format("{}: {}, {} unchanged\n{}", name, style.notice(join(counts, ", ")),
                     changes.unchanged, lines);
}

std::string format_findings(const FindingSection& section, const Style& style) {
  std::string text = style.bold(section.title) + '\n';
  for (const Finding& finding : section.findings) {
    std::string mark = style.good("ok  ");
    if (finding.status == Finding::Status::kAbsent) mark = style.notice("--  ");
    if (finding.status == Finding::Status::kFails) mark = style.bad("FAIL");
    const std::string line = finding.name + (finding.detail.empty() ? "" : ": ") + finding.detail;
    text += fmt::format("  {} {}\n", mark, trim(indented(line, "       ")));
  }
  return text + '\n';
}

}  // namespace judge
