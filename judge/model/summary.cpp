#include "model/summary.h"

#include "model/scoring.h"

namespace judge {

ProblemSummary summarize(const Problem& problem) {
  ProblemSummary summary{.id = problem.id,
                         .title = problem.title,
                         .limits = problem.limits,
                         .awaits_time_limit = problem.preparation.time_multiplier > 0,
                         .points = total_points(problem)};
  for (const Group& group : problem.groups) {
    summary.groups.push_back(
        {group.name, group.tests.size(), group_points(problem, group), group.is_optional});
    if (!group.is_optional) summary.tests += group.tests.size();
  }
  return summary;
}

}  // namespace judge
