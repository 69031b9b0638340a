#include <fmt/format.h>

#include <cmath>
#include <set>

#include "author/verify_steps.h"
#include "jobs/judge_job.h"
#include "task/solution.h"

namespace judge {
namespace {

// A judge on another machine must give the same verdicts.
constexpr double kAcceptedMargin = 2;
constexpr double kSlowMargin = 1.5;

struct Timed {
  std::string name;
  Duration time{};
  bool was_stopped = false;

  std::string describe() const {
    return fmt::format("{} takes {}{}", name, was_stopped ? "over " : "", format_duration(time));
  }
};

// What a label says of a solution's speed, on all the tests or on those of one group.
struct Claim {
  const SolutionTrial& trial;
  std::string group;
  bool is_slow = false;
  std::vector<const TestResult*> tests;
};

void add_tests_of(const Group& group, const Points& points, std::set<std::string>& names) {
  for (const Test* test : points.tests_of(group)) names.insert(test->name);
  for (const Group& member : group.groups) add_tests_of(member, points, names);
}

std::vector<Claim> claims_of(const Problem& problem, const SolutionTrial& trial) {
  std::vector<Claim> claims;
  const auto add = [&](const std::string& group, const std::vector<Verdict>& expected, Verdict got,
                       std::vector<const TestResult*> tests) {
    const bool is_slow = expected == std::vector{Verdict::kTLE};
    const bool is_timed =
        got == Verdict::kAC || got == Verdict::kTLE || contains(expected, Verdict::kAC);
    if (is_timed && (is_slow || expected == std::vector{Verdict::kAC}))
      claims.push_back({trial, group, is_slow, std::move(tests)});
  };
  const Report& report = trial.unhindered;
  if (!report.compile.ok || report.groups.empty()) return claims;
  // To be slow in a group is to be slow on the whole.
  const bool is_slow_in_group =
      std::ranges::count(trial.expected_groups, std::vector{Verdict::kTLE}, &GroupLabel::expected) >
      0;
  if (!is_slow_in_group) add("", trial.expected, trial.report.verdict, report.tests());
  const Points points(problem);
  for (const Group* group : problem.all_groups()) {
    const auto result = std::ranges::find(report.groups, group->name, &GroupResult::name);
    if (result == report.groups.end() || trial.expected_in(group->name).empty()) continue;
    std::set<std::string> names;
    add_tests_of(*group, points, names);
    std::vector<const TestResult*> tests = report.tests();
    std::erase_if(tests, [&](const TestResult* test) { return !names.contains(test->name); });
    add(group->name, trial.expected_in(group->name), result->verdict, std::move(tests));
  }
  return claims;
}

// A run that was stopped shows only that it is slow, so its tests are run again with more time.
Timed time_claim(const Examined& examined, const Claim& claim) {
  const SolutionTrial& trial = claim.trial;
  const std::string name =
      claim.group.empty() ? trial.name : trial.name + " in group " + claim.group;
  const double more_time = claim.is_slow ? kSlowMargin : 4;
  Selection slow{.fail_fast = true};
  Duration slowest{};
  for (const TestResult* test : claim.tests) {
    slowest = std::max(slowest, test->cpu_time);
    if (test->outcome.verdict == Verdict::kTLE) slow.test_patterns.push_back(test->name);
  }
  if (slow.test_patterns.empty())
    return {name, std::chrono::round<Duration>(slowest / trial.report.time_factor)};
  Problem lenient = examined.problem;
  lenient.rules.limits.time = std::chrono::round<Duration>(lenient.rules.limits.time * more_time);
  for (Group* group : lenient.all_groups()) group->needs.clear();
  Executor alone = examined.executor;
  alone.jobs = 1;
  const Task task = make_task(lenient, alone.libraries);
  const Source source =
      load_setters_solution(lenient.reference_folder / trial.name, lenient, task, alone.libraries);
  const Report report = judge_job({task, source, slow}, alone, examined.progress);
  const SolutionTrial again{.report = report, .unhindered = report};
  const bool was_stopped = again.report.verdict == Verdict::kTLE;
  return {name, was_stopped ? lenient.rules.limits.time : again.slowest(), was_stopped};
}

// The roundest time in the range, as near to its middle as may be.
std::string round_limit(double least_ms, double most_ms) {
  const double middle = std::sqrt(least_ms * most_ms);
  for (const double step : {1000, 500, 100, 50, 10}) {
    const double rounded = std::max(std::round(middle / step), std::ceil(least_ms / step)) * step;
    if (rounded <= most_ms)
      return rounded >= 1000 ? fmt::format("{}s", rounded / 1000) : fmt::format("{}ms", rounded);
  }
  return fmt::format("{}ms", std::ceil(middle));
}

}  // namespace

void verify_time_limit(const Examined& examined) {
  std::optional<Timed> accepted;
  std::optional<Timed> slow;
  for (const SolutionTrial& trial : examined.found.solutions) {
    for (const Claim& claim : claims_of(examined.problem, trial)) {
      const Timed timed = time_claim(examined, claim);
      if (!claim.is_slow && (!accepted || timed.time > accepted->time)) accepted = timed;
      if (claim.is_slow && (!slow || timed.time < slow->time)) slow = timed;
    }
  }
  if (!accepted) return;
  constexpr double kShortestSensibleMs = 20;
  const double limit = to_milliseconds(examined.problem.rules.limits.time);
  const double least = to_milliseconds(accepted->time) * kAcceptedMargin;
  const bool is_slow_enough =
      !slow || slow->was_stopped || limit * kSlowMargin <= to_milliseconds(slow->time);
  if (least <= limit && is_slow_enough) return;

  const double most =
      slow && !slow->was_stopped ? to_milliseconds(slow->time) / kSlowMargin : 2 * least;
  const std::string cure =
      std::max(least, kShortestSensibleMs) > most || accepted->was_stopped
          ? "no limit would do, so make the tests or the solutions differ more"
          : fmt::format("the suggested time_limit is {}",
                        round_limit(std::max(least, kShortestSensibleMs), most));
  examined.found.warn(
      {examined.problem.spec, 0,
       fmt::format("the time limit of {} should be twice the slowest accepted solution's time, and "
                   "two thirds of the fastest slow one's, but {}{}; {}",
                   format_duration(examined.problem.rules.limits.time), accepted->describe(),
                   slow ? " and " + slow->describe() : "", cure)});
}

}  // namespace judge
