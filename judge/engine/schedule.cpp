#include "engine/schedule.h"

#include <mutex>

#include "base/limits.h"
#include "base/parallel.h"

namespace judge {
namespace {

struct Slot {
  std::size_t group;
  std::size_t position;
  double points;
};

// What has failed so far. A failure only ever rules out tests that come after it.
class Failures {
 public:
  explicit Failures(const Plan& plan)
      : plan_(plan),
        group_failed_(plan.groups.size()),
        first_rejected_(plan.groups.size(), SIZE_MAX) {}

  bool rule_out(std::size_t index, std::size_t group) {
    const std::lock_guard lock(mutex_);
    return (plan_.fail_fast && !earliest_.empty() && earliest_.begin()->first < index) ||
           is_blocked(group) ||
           (plan_.groups[group].group->stops_at_failure && first_rejected_[group] < index);
  }

  // Only the first few failures are shown in full, so only they keep their details.
  void record(std::size_t index, std::size_t group, TestResult& result) {
    const std::lock_guard lock(mutex_);
    group_failed_[group] = true;
    if (is_rejection(result.outcome.verdict))
      first_rejected_[group] = std::min(first_rejected_[group], index);
    earliest_[index] = &result;
    if (earliest_.size() <= limits::kDetailedFailures) return;
    const auto last = std::prev(earliest_.end());
    last->second->details.reset();
    earliest_.erase(last);
  }

 private:
  bool is_blocked(std::size_t group) {
    const std::vector<std::size_t>& needs = plan_.groups[group].needs;
    const bool blocked = std::any_of(needs.begin(), needs.end(),
                                     [&](std::size_t each) { return group_failed_[each]; });
    if (blocked) group_failed_[group] = true;
    return blocked;
  }

  const Plan& plan_;
  std::mutex mutex_;
  std::vector<bool> group_failed_;
  std::vector<std::size_t> first_rejected_;
  std::map<std::size_t, TestResult*> earliest_;
};

}  // namespace

Results run_tests(const Plan& plan, int jobs, const EvaluateTest& evaluate,
                  const Progress& progress) {
  Results results = blank_results(plan);
  std::vector<Slot> slots;
  for (std::size_t group = 0; group < results.size(); ++group) {
    const double points = test_points(*plan.problem, *plan.groups[group].group);
    for (std::size_t position = 0; position < results[group].size(); ++position) {
      slots.push_back({group, position, points * plan.groups[group].tests[position]->weight});
    }
  }
  progress(Running{slots.size()});
  Failures failures(plan);
  parallel_for(slots.size(), jobs, [&](std::size_t index) {
    const auto [group, position, points] = slots[index];
    const Test& test = *plan.groups[group].tests[position];
    TestResult& result = results[group][position];
    if (!failures.rule_out(index, group)) {
      const auto known = plan.known_results.find(&test);
      result = known != plan.known_results.end() ? known->second : evaluate(test, points);
    }
    if (is_failure(result.outcome.verdict)) failures.record(index, group, result);
    progress(Finished{test.name, result.outcome.verdict});
  });
  return results;
}

}  // namespace judge
