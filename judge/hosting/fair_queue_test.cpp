#include "hosting/fair_queue.h"

#include <gmock/gmock.h>

#include <thread>

namespace judge {
namespace {

using namespace std::chrono_literals;

Id serve(FairQueue& queue) {
  const Ticket ticket = queue.take().value();
  queue.finish(ticket.turn);
  return ticket.subject;
}

TEST(FairQueue, TeamsTakeTurns) {
  FairQueue queue(1);
  for (const Id subject : {1, 2, 3}) queue.push({.team = 1, .subject = subject});
  EXPECT_EQ(serve(queue), 1);
  queue.push({.team = 2, .subject = 4});
  EXPECT_EQ(serve(queue), 4);
  EXPECT_EQ(serve(queue), 2);
}

TEST(FairQueue, ARejudgeWaitsForEveryTeamAndLeavesWorkersFree) {
  FairQueue queue(4);
  for (Id subject = 1; subject <= 9; ++subject) queue.push({Ticket::Kind::kRejudge, 1, subject, 1});
  for (const Id subject : {11, 12}) queue.push({.team = 1, .subject = subject});
  EXPECT_EQ(serve(queue), 11);
  EXPECT_EQ(serve(queue), 12);
  for (const Id subject : {1, 2, 3}) EXPECT_EQ(queue.take().value().subject, subject);
  const std::jthread late([&] {
    std::this_thread::sleep_for(20ms);
    queue.push({.team = 2, .subject = 13});
  });
  EXPECT_EQ(queue.take().value().subject, 13);
}

TEST(FairQueue, WhatCannotStartHoldsUpNothingAndKeepsItsNameWhenHandedBack) {
  FairQueue queue(1);
  queue.push({.team = 1, .subject = 1, .language = "java"});
  queue.push({.team = 1, .subject = 2, .language = "c"});
  const auto is_c = [](const Ticket& ticket) { return ticket.language == "c"; };
  const Ticket first = queue.take(is_c).value();
  EXPECT_EQ(first.subject, 2);
  queue.hand_back(first.turn);
  EXPECT_EQ(queue.longest_waiting(1).at(0).subject, 1);
  EXPECT_EQ(queue.take(is_c).value().turn, first.turn);
}

TEST(FairQueue, TheOldestGoesFirstAmongThoseQueuedAtOnce) {
  FairQueue queue(1);
  for (Id subject = 1; subject <= 20; ++subject)
    queue.push({.team = 100 - subject, .subject = subject});
  for (Id subject = 1; subject <= 20; ++subject) EXPECT_EQ(serve(queue), subject);
}

TEST(FairQueue, AJobThatIsHandedBackWaitsForNoOtherTeam) {
  FairQueue queue(1);
  for (const Id team : {1, 2}) queue.push({.team = team, .subject = team});
  queue.hand_back(queue.take().value().turn);
  queue.push({.kind = Ticket::Kind::kTrial, .team = 1, .subject = 3});
  for (const Id subject : {1, 2, 3}) EXPECT_EQ(serve(queue), subject);
}

TEST(FairQueue, AHandedBackJobThatCannotStartGainsItsTeamNothing) {
  FairQueue queue(1);
  queue.push({.team = 1, .subject = 1, .language = "java"});
  queue.push({.team = 1, .subject = 2});
  queue.push({.team = 2, .subject = 3});
  queue.hand_back(queue.take().value().turn);
  EXPECT_EQ(queue.take([](const Ticket& each) { return each.language.empty(); }).value().subject,
            3);
}

TEST(FairQueue, ASubmissionIsThereOnce) {
  FairQueue queue(1);
  queue.push({.team = 1, .subject = 1});
  queue.push({.team = 1, .subject = 1});
  const Ticket ticket = queue.take().value();
  queue.push({.team = 1, .subject = 1});
  EXPECT_EQ(queue.load().waiting, 0);
  queue.finish(ticket.turn);
  EXPECT_FALSE(queue.running(ticket.turn));
}

TEST(FairQueue, AFailedJobLetsOthersPassAndCountsItsFailures) {
  FairQueue queue(1);
  queue.push({.team = 1, .subject = 1});
  queue.push({.team = 1, .subject = 2});
  const Span delays[] = {1ms, 1h};
  queue.fail(queue.take().value().turn, delays);
  EXPECT_EQ(serve(queue), 2);
  const Ticket again = queue.take().value();
  EXPECT_EQ(again.failures, 1);

  queue.fail(again.turn, delays);
  queue.push({.team = 1, .subject = 1});
  const Ticket afresh = queue.take().value();
  EXPECT_EQ(afresh.failures, 0);
  queue.fail(afresh.turn, {});
  EXPECT_EQ(queue.load().waiting, 0);
}

}  // namespace
}  // namespace judge
