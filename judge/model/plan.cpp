#include "model/plan.h"

#include <fmt/format.h>
#include <fnmatch.h>

#include <set>

#include "base/error.h"

namespace judge {
namespace {

bool matches(const std::string& pattern, const Test& test) {
  const Strings spellings = {test.name, Path(test.name).filename(), test.name + ".in"};
  return std::any_of(spellings.begin(), spellings.end(), [&](const std::string& name) {
    return name == pattern || fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
  });
}

void check_group_names(const Problem& problem, const Strings& wanted) {
  Strings names;
  for (const Group& group : problem.groups) names.push_back(group.name);
  for (const std::string& name : wanted) {
    if (contains(names, name) && problem.groups[choose(name, names)].tests.empty()) {
      throw InputError(
          fmt::format("--group: '{}' has no tests; add some, or run `judge regen`", excerpt(name)));
    }
    if (!contains(names, name)) {
      throw InputError(fmt::format("--group: {} has no group '{}'; {}", problem.id, excerpt(name),
                                   suggest(name, names)));
    }
  }
}

}  // namespace

Plan make_plan(const Problem& problem, const Selection& selection) {
  check_group_names(problem, selection.groups);
  Plan plan{.problem = &problem, .fail_fast = selection.fail_fast};
  std::set<std::string> unmatched(selection.test_patterns.begin(), selection.test_patterns.end());
  Strings candidates;
  for (const Group& group : problem.groups) {
    PlannedGroup planned{.group = &group};
    if (selection.groups.empty() ? !group.is_optional : contains(selection.groups, group.name)) {
      for (const Test& test : group.tests) {
        bool wanted = selection.test_patterns.empty();
        for (const std::string& pattern : selection.test_patterns) {
          if (!matches(pattern, test)) continue;
          wanted = true;
          unmatched.erase(pattern);
        }
        if (wanted) planned.tests.push_back(&test);
        if (!wanted) candidates.push_back(test.name);
      }
    }
    plan.is_partial |= !group.is_optional && planned.tests.size() < group.tests.size();
    for (std::size_t earlier = 0; earlier < plan.groups.size(); ++earlier) {
      if (contains(group.needs, plan.groups[earlier].group->name)) planned.needs.push_back(earlier);
    }
    if (!planned.tests.empty()) plan.groups.push_back(std::move(planned));
  }
  for (const Group& group : problem.groups) {
    for (const Test& test : group.tests) {
      if (unmatched.empty() || !matches(*unmatched.begin(), test)) continue;
      throw InputError(fmt::format("--test: {} is in a group that was not chosen; add --group {}",
                                   test.name, group.name));
    }
  }
  if (!unmatched.empty()) {
    throw InputError(fmt::format("--test: '{}' matches no test; {}", excerpt(*unmatched.begin()),
                                 suggest(*unmatched.begin(), candidates)));
  }
  if (plan.groups.empty()) {
    throw InputError(
        fmt::format("{} has no tests to run; name an optional group with --group", problem.id));
  }
  return plan;
}

}  // namespace judge
