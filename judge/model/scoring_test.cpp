#include "model/scoring.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace judge {
namespace {

using Credits = std::vector<std::vector<double>>;

Report score(std::vector<Group> groups, const Credits& credits) {
  Problem problem{.groups = std::move(groups)};
  Results results;
  for (std::size_t i = 0; i < credits.size(); ++i) {
    problem.groups[i].tests.resize(credits[i].size());
    std::vector<TestResult>& tests = results.emplace_back();
    for (const double credit : credits[i]) {
      const Verdict verdict = credit == 1   ? Verdict::kAC
                              : credit == 0 ? Verdict::kWA
                                            : Verdict::kPC;
      tests.push_back({.outcome = {verdict, "", credit}});
    }
  }
  Report report;
  score_results(make_plan(problem, {}), results, report);
  return report;
}

TEST(Scoring, EachRuleTreatsPartialCreditItsOwnWay) {
  const Credits credits = {{1, 0.5, 0.75}};
  EXPECT_EQ(score({{.points = 40, .scoring = Scoring::kSum}}, credits).score, 30);
  EXPECT_EQ(score({{.points = 40, .scoring = Scoring::kMin}}, credits).score, 20);
  EXPECT_EQ(score({{.points = 40, .scoring = Scoring::kAll}}, credits).score, 0);
}

TEST(Scoring, GroupsWithoutPointsShareWhatIsLeft) {
  const Report report = score({{.points = 40}, {}, {}}, {{0}, {1}, {0, 0}});
  EXPECT_EQ(report.score, 20);
  EXPECT_EQ(report.max_score, 100);
}

TEST(Scoring, DecimalPointsAddUpExactly) {
  EXPECT_EQ(score({{.points = 0.1}, {.points = 0.2}}, {{1}, {1}}).score, 0.3);
}

TEST(Scoring, IsExactBoundedAndMonotonic) {
  EXPECT_TRUE(rc::check([] {
    std::vector<Group> groups(*rc::gen::inRange(1, 8));
    Credits credits;
    Credits full;
    for (Group& group : groups) {
      group.scoring = *rc::gen::element(Scoring::kSum, Scoring::kAll, Scoring::kMin);
      const std::size_t tests = *rc::gen::inRange(1, 24);
      credits.push_back(*rc::gen::container<std::vector<double>>(
          tests, rc::gen::element(1.0, 1.0, 1.0, 0.0, 0.1, 1.0 / 3)));
      full.emplace_back(tests, 1);
    }
    RC_ASSERT(score(groups, full).score == 100);
    const Report before = score(groups, credits);
    RC_ASSERT(before.max_score == 100);
    RC_ASSERT(before.score >= 0);
    RC_ASSERT((before.score == 100) == (credits == full));
    RC_ASSERT((before.verdict == Verdict::kAC) == (credits == full));
    credits[*rc::gen::inRange<std::size_t>(0, credits.size())][0] = 1;
    RC_ASSERT(score(groups, credits).score >= before.score);
  }));
}

}  // namespace
}  // namespace judge
