#include "model/limit_changes.h"

namespace judge {

void change_limits(Problem& problem, const std::function<void(Limits&)>& change) {
  change(problem.limits);
  std::map<std::shared_ptr<const TestRules>, std::shared_ptr<TestRules>> changed;
  for (Group& group : problem.groups) {
    for (Test& test : group.tests) {
      if (!test.rules) continue;
      std::shared_ptr<TestRules>& copy = changed[test.rules];
      if (!copy) change((copy = std::make_shared<TestRules>(*test.rules))->limits);
      test.rules = copy;
    }
  }
}

}  // namespace judge
