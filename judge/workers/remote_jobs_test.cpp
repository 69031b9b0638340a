#include "workers/remote_jobs.h"

#include <gmock/gmock.h>

namespace judge {
namespace {

using namespace std::chrono_literals;
using talk::Order;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class RemoteJob : public testing::Test {
 protected:
  static constexpr RemoteJobs::Ticket kTicket = 7;

  static WorkerStatus worker(const std::string& name) {
    return {.name = name, .release = this_release(), .slots = 1, .languages = {{"c", {}}}};
  }

  RemoteJobs::Review list(const Strings& names, std::chrono::seconds later = 1s,
                          bool is_whole = true) {
    Roster::Listing listing{.began = now += later, .is_whole = is_whole};
    for (const std::string& name : names)
      listing.workers[name] = unusual.contains(name) ? unusual.at(name) : worker(name);
    roster.update(listing);
    return jobs.review(now);
  }

  std::uint64_t post() {
    jobs.add(kTicket, worker("").pool(), {{"c"}, "task"}, now);
    return jobs.next_posting().value().second.number;
  }

  Order take(const std::string& name, std::uint64_t number) {
    return jobs.take({name, name, 0, kTicket, number}, now);
  }

  void fail(const std::string& name, bool is_workers_fault = false) {
    jobs.give_back({.run = name,
                    .ticket = kTicket,
                    .ending = talk::Ending::kFailed,
                    .fault = "it broke",
                    .is_workers_fault = is_workers_fault},
                   now);
  }

  SteadyTime now;
  Roster roster;
  WorkerStatus here;
  std::map<std::string, WorkerStatus> unusual;
  RemoteJobs jobs{"server", roster, here};
};

TEST_F(RemoteJob, IsPostedAgainIfNobodyTakesItButWorkedOnOnce) {
  list({"a", "b"});
  const std::uint64_t first = post();
  list({"a", "b"});
  EXPECT_FALSE(jobs.next_posting());
  list({"a", "b"}, 10s);
  const std::uint64_t second = jobs.next_posting().value().second.number;
  EXPECT_EQ(take("a", first), Order::kGo);
  EXPECT_EQ(take("b", second), Order::kDrop);
  EXPECT_FALSE(jobs.reporter(kTicket, "b"));
  jobs.finish(kTicket);
  EXPECT_FALSE(jobs.reporter(kTicket, "a"));
  EXPECT_EQ(take("b", first), Order::kDrop);
}

TEST_F(RemoteJob, GoesToAWorkerThatHasNotFailedItAndIsGivenUpAtTheThird) {
  const Strings all = {"a", "b", "c", "d"};
  list(all);
  const std::uint64_t number = post();
  for (const char* name : {"a", "b"}) {
    EXPECT_EQ(take(name, number), Order::kGo);
    fail(name);
    fail(name);  // said twice
    EXPECT_EQ(take(name, number), Order::kPass);
    EXPECT_THAT(list(all).given_up, IsEmpty());
  }
  take("c", number);
  const RemoteJobs::Defeat defeat = list({"a", "b", "d"}).given_up.at(kTicket);
  EXPECT_THAT(defeat.fault, HasSubstr("a: it broke\nb: it broke\nc: it stopped"));
  EXPECT_FALSE(defeat.may_pass);
  EXPECT_EQ(take("d", number), Order::kDrop);
}

TEST_F(RemoteJob, IsPostedAgainAsSoonAsItsWorkerHasDied) {
  list({"a", "b"});
  take("a", post());
  list({"b"});
  EXPECT_EQ(take("b", jobs.next_posting().value().second.number), Order::kGo);
}

TEST_F(RemoteJob, GoesToAnotherPoolAndThenToThisMachineAfterFailures) {
  here = worker(kLocalWorker);
  (unusual["b"] = worker("b")).languages["go"];
  list({"a", "b"});
  const std::uint64_t first = post();
  take("a", first);
  fail("a");
  list({"a", "b"});
  const auto [pool, posting] = jobs.next_posting().value();
  EXPECT_EQ(pool, unusual["b"].pool());
  EXPECT_EQ(take("a", first), Order::kDrop);
  EXPECT_EQ(take("b", posting.number), Order::kGo);
  fail("b");
  EXPECT_THAT(list({"a", "b"}).for_here, ElementsAre(kTicket));
  EXPECT_FALSE(jobs.take_from_here(kTicket, {{"c"}, "task"}, now));
}

TEST_F(RemoteJob, BlamesItsProblemOnlyOnceNoMachineIsLeft) {
  (unusual["a"] = worker("a")).task_faults["task"] = "no such header";
  list({"a", "b", "c"});
  ASSERT_TRUE(jobs.take_from_here(kTicket, {{"c"}, "task"}, now));
  const std::uint64_t number = jobs.next_posting().value().second.number;
  EXPECT_EQ(take("a", number), Order::kPass);
  EXPECT_EQ(take("b", number), Order::kGo);
  EXPECT_TRUE(jobs.seek_second_opinion(kTicket, "b", now));
  EXPECT_EQ(take("b", number), Order::kPass);
  EXPECT_EQ(take("c", number), Order::kGo);
  EXPECT_FALSE(jobs.seek_second_opinion(kTicket, "c", now));
}

TEST_F(RemoteJob, MayPassIfItsWorkersWereBroken) {
  const Strings all = {"a", "b", "c"};
  list(all);
  const std::uint64_t number = post();
  for (const std::string& name : all) {
    take(name, number);
    fail(name, name == "b");
  }
  EXPECT_TRUE(list(all).given_up.at(kTicket).may_pass);
}

TEST_F(RemoteJob, IsNotDefeatedByTroubleWithTheBroker) {
  for (const char* name : {"a", "b", "c", "d"}) {
    list({name}, 1s, false);
    EXPECT_EQ(take(name, post()), Order::kGo);
    EXPECT_THAT(list({}, 5s, false).returned, IsEmpty());
    const RemoteJobs::Review review = list({}, 20s, false);
    EXPECT_THAT(review.returned, ElementsAre(kTicket));
    EXPECT_THAT(review.given_up, IsEmpty());
  }
}

TEST_F(RemoteJob, ForgivesAWorkerThatComesBack) {
  list({"a", "b", "c", "d"});
  const std::uint64_t number = post();
  take("a", number);
  list({"b", "c", "d"});
  take("b", number);
  list({"a", "c", "d"});
  take("c", number);
  EXPECT_THAT(list({"a", "d"}).given_up, IsEmpty());
  EXPECT_EQ(jobs.reporter(kTicket, "a"), "a");
}

TEST_F(RemoteJob, KeepsItsSlotOnADrainedWorkerAndLeavesADisabledOne) {
  list({"a", "b"});
  const std::uint64_t number = post();
  take("a", number);
  roster.set_modes({{"a", WorkerMode::kDrained}});
  EXPECT_EQ(jobs.slots(), 2);
  EXPECT_EQ(jobs.pools().begin()->second.ours, 0);

  roster.set_modes({{"a", WorkerMode::kDisabled}});
  list({"a", "b"});
  EXPECT_FALSE(jobs.reporter(kTicket, "a"));
  const std::uint64_t again = jobs.next_posting().value().second.number;
  EXPECT_EQ(take("a", again), Order::kPass);
  EXPECT_EQ(take("b", again), Order::kGo);
}

}  // namespace
}  // namespace judge
