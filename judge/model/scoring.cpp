#include "model/scoring.h"

#include <fmt/format.h>

#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>

namespace judge {
namespace {

// Scores are exact until shown, so that thirds add up to the whole.
using Exact = boost::multiprecision::number<boost::multiprecision::cpp_rational_backend,
                                            boost::multiprecision::et_off>;

constexpr int kDefaultTotal = 100;

// Points and credits were written as decimals; nine places recover what was written.
Exact from_decimal(double value) {
  constexpr long long kScale = 1'000'000'000;
  return Exact(std::llround(value * kScale)) / kScale;
}

Exact exact_points(const Problem& problem, const Group& group) {
  if (group.points) return from_decimal(*group.points);
  if (group.is_optional || group.tests.empty()) return 0;
  Exact unassigned = kDefaultTotal;
  std::size_t sharing_tests = 0;
  for (const Group& other : problem.groups) {
    if (other.is_optional) continue;
    if (other.points) unassigned -= from_decimal(*other.points);
    if (!other.points) sharing_tests += other.tests.size();
  }
  return unassigned > 0 ? unassigned * group.tests.size() / sharing_tests : 0;
}

// A share is often a checker's division, such as 2 / 3, which no decimal holds.
Exact from_share(double share) {
  constexpr int kLargestDivisor = 1000;
  for (int divisor = 1; divisor <= kLargestDivisor; ++divisor) {
    const double parts = share * divisor;
    if (std::abs(parts - std::round(parts)) < 1e-11 * divisor)
      return Exact(std::llround(parts)) / divisor;
  }
  return from_decimal(share);
}

Exact credit(const Outcome& outcome) {
  if (outcome.verdict == Verdict::kPC) return from_share(outcome.partial_credit);
  return outcome.verdict == Verdict::kAC ? 1 : 0;
}

Exact weight_of(const std::vector<const Test*>& tests) {
  Exact sum = 0;
  for (const Test* test : tests) sum += from_decimal(test->weight);
  return sum;
}

Exact weight_of(const Group& group) {
  Exact sum = 0;
  for (const Test& test : group.tests) sum += from_decimal(test.weight);
  return sum;
}

Exact share_of(const Exact& part, const Exact& whole) {
  return whole == 0 ? Exact(0) : part / whole;
}

// Also sets each test's own score, where it has one.
Exact earned_points(const PlannedGroup& planned, const Exact& worth,
                    std::vector<TestResult>& tests) {
  const Scoring scoring = planned.group->scoring;
  const Exact each_weight = share_of(worth, weight_of(planned.tests));
  Exact sum = 0;
  Exact least = credit(tests.front().outcome);
  Exact most = 0;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    const Exact share = credit(tests[i].outcome);
    const Exact points =
        scoring == Scoring::kSum ? each_weight * from_decimal(planned.tests[i]->weight) : 0;
    tests[i].max_score = points.convert_to<double>();
    tests[i].score = (points * share).convert_to<double>();
    sum += points * share;
    least = std::min(least, share);
    most = std::max(most, share);
  }
  if (scoring == Scoring::kSum) return sum;
  if (scoring == Scoring::kAll) return least >= 1 ? worth : 0;
  return worth * (scoring == Scoring::kMin ? least : most);
}

// JE outranks everything; otherwise the first failure stands.
Verdict combine(Verdict so_far, Verdict next) {
  if (next == Verdict::kJE) return next;
  return is_failure(so_far) || next == Verdict::kSkip ? so_far : next;
}

}  // namespace

double total_points(const Problem& problem) {
  Exact total = 0;
  for (const Group& group : problem.groups) {
    if (!group.is_optional) total += exact_points(problem, group);
  }
  return total.convert_to<double>();
}

double group_points(const Problem& problem, const Group& group) {
  return exact_points(problem, group).convert_to<double>();
}

double test_points(const Problem& problem, const Group& group) {
  const Exact points = exact_points(problem, group);
  return (group.scoring == Scoring::kSum ? share_of(points, weight_of(group)) : points)
      .convert_to<double>();
}

Results blank_results(const Plan& plan) {
  Results results;
  for (const PlannedGroup& group : plan.groups) results.emplace_back(group.tests.size());
  return results;
}

void score_results(const Plan& plan, Results results, Report& report) {
  Exact score = 0;
  Exact max_score = 0;
  report.groups.clear();
  report.verdict = report.compile.ok ? Verdict::kSkip : Verdict::kCE;
  for (std::size_t index = 0; index < plan.groups.size(); ++index) {
    const PlannedGroup& planned = plan.groups[index];
    const Group& group = *planned.group;
    std::string unmet;
    for (const std::size_t needed : planned.needs) {
      if (report.groups[needed].verdict != Verdict::kAC) unmet = report.groups[needed].name;
    }
    GroupResult result{
        .name = group.name, .is_public = group.is_public, .tests = std::move(results[index])};
    bool has_been_rejected = false;
    for (std::size_t position = 0; position < result.tests.size(); ++position) {
      TestResult& test = result.tests[position];
      if (!report.compile.ok) {
        test = {.outcome = {.message = "the source did not compile"}};
      } else if (plan.fail_fast && is_failure(report.verdict)) {
        test = {.outcome = {.message = "an earlier test failed"}};
      } else if (group.stops_at_failure && has_been_rejected) {
        test = {.outcome = {.message = "an earlier test of its group failed"}};
      } else if (!unmet.empty()) {
        test = {.outcome = {.message = fmt::format("needs group {} to pass", unmet)}};
      }
      test.name = planned.tests[position]->name;
      has_been_rejected |= is_rejection(test.outcome.verdict);
      result.verdict = combine(result.verdict, test.outcome.verdict);
      report.verdict = combine(report.verdict, test.outcome.verdict);
    }
    const Exact worth =
        exact_points(*plan.problem, group) * share_of(weight_of(planned.tests), weight_of(group));
    const Exact earned = earned_points(planned, worth, result.tests);
    result.score = earned.convert_to<double>();
    result.max_score = worth.convert_to<double>();
    score += earned;
    max_score += worth;
    report.groups.push_back(std::move(result));
  }
  report.score = score.convert_to<double>();
  report.max_score = max_score.convert_to<double>();
  // After a JE, the judge has failed, and no mark is given.
  if (report.verdict == Verdict::kJE ||
      (plan.problem->is_pass_fail && report.verdict != Verdict::kAC)) {
    report.score = 0;
    for (GroupResult& group : report.groups) {
      group.score = 0;
      for (TestResult& test : group.tests) test.score = 0;
    }
  }
}

}  // namespace judge
