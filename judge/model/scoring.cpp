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

Exact credit(const Outcome& outcome) {
  if (outcome.verdict == Verdict::kPC) return from_decimal(outcome.partial_credit);
  return outcome.verdict == Verdict::kAC ? 1 : 0;
}

Exact earned_share(Scoring scoring, const std::vector<TestResult>& tests) {
  Exact sum = 0;
  Exact least = 1;
  for (const TestResult& test : tests) {
    const Exact share = credit(test.outcome);
    sum += share;
    least = std::min(least, share);
  }
  if (scoring == Scoring::kSum) return sum / tests.size();
  if (scoring == Scoring::kMin) return least;
  return least == 1 ? 1 : 0;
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
  const bool shared = group.scoring == Scoring::kSum && !group.tests.empty();
  return (exact_points(problem, group) / (shared ? group.tests.size() : 1)).convert_to<double>();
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
    for (std::size_t position = 0; position < result.tests.size(); ++position) {
      TestResult& test = result.tests[position];
      if (!report.compile.ok) {
        test = {.outcome = {.message = "the source did not compile"}};
      } else if (plan.fail_fast && is_failure(report.verdict)) {
        test = {.outcome = {.message = "an earlier test failed"}};
      } else if (!unmet.empty()) {
        test = {.outcome = {.message = fmt::format("needs group {} to pass", unmet)}};
      }
      test.name = planned.tests[position]->name;
      result.verdict = combine(result.verdict, test.outcome.verdict);
      report.verdict = combine(report.verdict, test.outcome.verdict);
    }
    const Exact worth =
        exact_points(*plan.problem, group) * planned.tests.size() / group.tests.size();
    const Exact earned = worth * earned_share(group.scoring, result.tests);
    result.score = earned.convert_to<double>();
    result.max_score = worth.convert_to<double>();
    for (TestResult& test : result.tests) {
      const Exact share = group.scoring == Scoring::kSum ? worth / result.tests.size() : 0;
      test.max_score = share.convert_to<double>();
      test.score = (share * credit(test.outcome)).convert_to<double>();
    }
    score += earned;
    max_score += worth;
    report.groups.push_back(std::move(result));
  }
  report.score = score.convert_to<double>();
  report.max_score = max_score.convert_to<double>();
  if (report.verdict == Verdict::kJE) {  // The judge failed, so no mark is given.
    report.score = 0;
    for (GroupResult& group : report.groups) group.score = 0;
  }
}

}  // namespace judge
