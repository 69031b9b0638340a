#include "model/judging.h"

#include "model/constants.h"

namespace judge {
namespace {

template <typename Groups, typename Pointer>
void gather_groups(Groups& groups, std::vector<Pointer>& all) {
  for (auto& group : groups) {
    all.push_back(&group);
    gather_groups(group.groups, all);
  }
}

}  // namespace

std::string SourceRules::with_constants(std::string text) const {
  if (constants.empty()) return text;
  std::string filled;
  std::size_t done = 0;
  for (auto each = next_placeholder(text); each; each = next_placeholder(text, each->end())) {
    const auto constant = constants.find(std::string(each->name));
    if (constant == constants.end()) continue;
    filled.append(text, done, each->start - done).append(constant->second);
    done = each->end();
  }
  return filled.append(text, done);
}

std::vector<const Group*> Judging::all_groups() const {
  std::vector<const Group*> all;
  gather_groups(groups, all);
  return all;
}

std::vector<Group*> Judging::all_groups() {
  std::vector<Group*> all;
  gather_groups(groups, all);
  return all;
}

std::vector<const JuryProgram*> Judging::programs() const {
  std::vector<const JuryProgram*> all = {facts().checker, facts().interactor};
  std::erase(all, nullptr);
  if (scoring.program) all.push_back(&*scoring.program);
  for (const Group* group : all_groups()) {
    if (group->scoring.program) all.push_back(&*group->scoring.program);
  }
  return all;
}

void Judging::change_rules(const std::function<void(TestRules&)>& change) {
  change(rules);
  std::map<std::shared_ptr<const TestRules>, std::shared_ptr<TestRules>> changed;
  for (Group* group : all_groups()) {
    for (Test& test : group->tests) {
      if (!test.rules) continue;
      std::shared_ptr<TestRules>& copy = changed[test.rules];
      if (!copy) change(*(copy = std::make_shared<TestRules>(*test.rules)));
      test.rules = copy;
    }
  }
}

}  // namespace judge
