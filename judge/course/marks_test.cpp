#include "course/marks.h"

#include <gtest/gtest.h>

#include "course/local_time.h"

namespace judge {
namespace {

using namespace std::chrono_literals;

class CourseMarks : public testing::Test {
 protected:
  void SetUp() override { use_time_zone("Europe/Berlin"); }

  void set(const std::string& due, const std::string& penalty) {
    CourseBatch batch;
    batch.setup.emplace();
    for (const char* id : {"a", "b"}) {
      Judging judging;
      judging.groups = {{.name = "all", .points = 100, .tests = {{"1"}}}};
      batch.setup->problems.emplace_back(OfferedProblem{{id}}).task = Task(judging, {}, languages_);
    }
    batch.assignments = {{.id = "week",
                          .problems = {{"a"}, {"b"}},
                          .due = parse_due(due),
                          .late_penalty = penalty,
                          .rubric = {{"style", "Style", 10}, {"goto", "Goto", -5}}}};
    records.apply(batch);
  }

  void hand_in(const char* problem, const std::string& time, std::optional<double> score,
               Verdict verdict = Verdict::kWA) {
    Submission& made = attempts.emplace_back(
        Submission{std::ssize(attempts) + 1, 1, 1, problem, "c", parse_due(time)});
    if (score) made.judgement = {.result = {verdict, *score, 100}};
  }

  Standing standing(const Marking& marking = {}) const {
    return standing_of(records, records.assignments.at(0), 1, attempts, marking);
  }

  CourseRecords records;
  std::vector<Submission> attempts;

 private:
  Languages languages_{""};
};

TEST_F(CourseMarks, ADayIsFromSixToSixWhenTheNightIsLongOrShort) {
  const auto mark = [&](const char* due, const char* time) {
    set(due, "10%/day");
    attempts.clear();
    hand_in("a", time, 100);
    return standing().mark;
  };
  EXPECT_EQ(mark("2027-10-30 18:00", "2027-10-30 18:00"), 100);
  EXPECT_EQ(mark("2027-10-30", "2027-10-30 23:59:59.9"), 100);
  EXPECT_EQ(mark("2027-10-30 18:00", "2027-10-31 18:00"), 90);
  EXPECT_EQ(mark("2027-10-30 18:00", "2027-10-31 18:00:01"), 80);
  EXPECT_EQ(mark("2027-03-27 18:00", "2027-03-28 18:00"), 90);
  EXPECT_EQ(mark("2027-03-27 18:00", "2027-03-28 18:00:01"), 80);
  EXPECT_EQ(after_wall_time(parse_due("2027-03-27 18:00"), 24h), parse_due("2027-03-28 18:00"));
}

TEST_F(CourseMarks, TheBestIsTheBestAfterItsPenalty) {
  set("2027-05-01 18:00", "10%/day");
  hand_in("a", "2027-05-01 17:00", 80);
  hand_in("a", "2027-05-03 19:00", 100);
  EXPECT_EQ(standing().problems[0].counted, 1);
  hand_in("a", "2027-05-01 19:00", 100);
  EXPECT_EQ(standing().mark, 90);
}

TEST_F(CourseMarks, PointsAreTakenOnceAndLateWorkNeverLowersTheMark) {
  set("2027-05-01 18:00", "15points/day");
  hand_in("a", "2027-05-01 17:00", 90);
  hand_in("b", "2027-05-01 17:00", 90);
  hand_in("a", "2027-05-01 19:00", 100);
  EXPECT_EQ(standing().mark, 180);
  hand_in("b", "2027-05-01 20:00", 100);
  EXPECT_EQ(standing().mark, 185);
}

TEST_F(CourseMarks, WhatHasNoResultIsPendingAndNeverZero) {
  set("2027-05-01 18:00", "");
  hand_in("a", "2027-05-01 10:00", 0, Verdict::kJE);
  EXPECT_EQ(standing().mark, std::nullopt);
  EXPECT_EQ(standing().problems[0].attempts, 0);
  hand_in("a", "2027-05-01 11:00", 40);
  hand_in("a", "2027-05-01 12:00", std::nullopt);
  EXPECT_EQ(standing().mark, 40);
  EXPECT_TRUE(standing().is_pending);
  records.assignments[0].counts_last = true;
  EXPECT_EQ(standing().mark, std::nullopt);
}

TEST_F(CourseMarks, AScoreOnAnotherScaleIsPending) {
  set("2027-05-01 18:00", "");
  hand_in("a", "2027-05-01 10:00", 8);
  EXPECT_FALSE(standing().is_pending);
  attempts[0].judgement.value().result.max_score = 10;
  EXPECT_TRUE(standing().is_pending);
}

TEST(CourseTimes, ADateAloneHasAllOfADayThatEndsTwice) {
  use_time_zone("America/Santiago");
  EXPECT_EQ(format_local(parse_due("2027-04-03")), "2027-04-03T23:59:59-04:00");
  use_time_zone("America/New_York");
  EXPECT_THROW(parse_due("2027-03-14 2:30 AM"), InputError);
}

TEST_F(CourseMarks, TheRubricComesAfterThePenaltyAndTheAdjustmentLast) {
  set("2027-05-01 18:00", "50%");
  hand_in("a", "2027-05-02 10:00", 100);
  const Standing marked =
      standing({.rubric = {{"style", 12}, {"goto", -5}, {"gone", 9}}, .adjustment = "-20%"});
  EXPECT_EQ(marked.automatic, 50);
  EXPECT_EQ(marked.mark, 44);
  EXPECT_EQ(standing({.adjustment = "70"}).mark, 70);
}

}  // namespace
}  // namespace judge
