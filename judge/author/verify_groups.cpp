#include <fmt/format.h>

#include "author/verify_steps.h"

namespace judge {
namespace {

// Only between two results in part does the score tell more than passing or failing.
std::string standing_in(const GroupResult& group) {
  if (group.verdict == Verdict::kPC) return fmt::format("{:.6f} ", group.score / group.max_score);
  return group.verdict == Verdict::kAC ? "passes " : "fails ";
}

}  // namespace

void verify_groups_differ(const Examined& examined) {
  const Problem& problem = examined.problem;
  std::map<std::string, std::string> standings;  // of all the solutions, by group
  for (const SolutionTrial& trial : examined.found.solutions) {
    if (!trial.report.compile.ok || trial.report.verdict == Verdict::kJE) continue;
    for (const GroupResult& group : trial.unhindered.groups) {
      const bool has_own_tests = !group.tests.empty() || !group.includes.empty();
      if (has_own_tests && group.max_score > 0) standings[group.name] += standing_in(group);
    }
  }
  std::map<std::string, const Group*> first_with;
  for (const Group* group : problem.all_groups()) {
    if (group->is_public || group->spec_line == 0 || !standings.contains(group->name)) continue;
    const auto [first, is_new] = first_with.emplace(standings.at(group->name), group);
    if (is_new) continue;
    examined.found.warn({problem.spec, group->spec_line,
                         fmt::format("no solution tells group '{}' apart from '{}'; add one that "
                                     "passes only one of them, or join the two",
                                     group->name, first->second->name)});
  }
}

}  // namespace judge
