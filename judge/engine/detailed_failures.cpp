#include "engine/detailed_failures.h"

#include "base/limits.h"

namespace judge {

DetailedFailures::DetailedFailures(const Plan& plan, std::vector<TestResult>& results)
    : plan_(plan), results_(results) {
  for (const Group* group : plan.judging->all_groups()) {
    if (!group->is_public) continue;
    for (const Test& test : group->tests) public_tests_.insert(&test);
  }
}

void DetailedFailures::add(std::size_t index) {
  if (!results_[index].details) return;
  if (public_tests_.contains(plan_.tests[index])) admit(index, first_of_public_);
  admit(index, first_of_all_);
}

void DetailedFailures::admit(std::size_t index, std::set<std::size_t>& first) {
  first.insert(index);
  if (first.size() <= limits::kDetailedFailures) return;
  const std::size_t last = first.extract(std::prev(first.end())).value();
  if (!first_of_all_.contains(last) && !first_of_public_.contains(last))
    results_[last].details.reset();
}

void DetailedFailures::keep_outputs_that_fit() {
  std::vector<std::size_t> turns(first_of_public_.begin(), first_of_public_.end());
  std::ranges::set_difference(first_of_all_, first_of_public_, std::back_inserter(turns));
  std::uint64_t room = limits::kKeptOutputBytes;
  for (const std::size_t index : turns) {
    std::optional<std::string>& output = results_[index].details.value().whole_output;
    if (!output) continue;
    if (output->size() > room) {
      output.reset();
    } else {
      room -= output->size();
    }
  }
}

}  // namespace judge
