#include "workers/worker.h"

#include "base/interrupt.h"
#include "base/machine.h"
#include "engine/schedule.h"
#include "task/stored.h"
#include "workers/fairness.h"
#include "workers/hard_limits.h"
#include "workers/jobs_in_hand.h"
#include "workers/preparer.h"
#include "workers/presence.h"
#include "workers/undisturbed.h"
#include "workers/worker_name.h"

namespace judge {
namespace {

using namespace std::chrono_literals;

constexpr auto kMoment = 100ms;
constexpr auto kSelfTestInterval = 10s;  // of a language that has failed
constexpr auto kLastingFailure = 3s;

// Requests for jobs have failed all this while.
struct PullFailure {
  SteadyTime first;
  SteadyTime last;
  std::string cause;
};

std::jthread repeat(std::chrono::milliseconds pause, const std::function<void()>& step) {
  return std::jthread([=](const std::stop_token& stop) {
    try {
      while (pause_for(pause, stop)) step();
    } catch (const Interrupted&) {
      return;
    }
  });
}

class Worker {
 public:
  Worker(const WorkerOptions& options, Broker& broker, std::string name, const Executor& executor,
         Cache& cache)
      : options_(options),
        broker_(broker),
        executor_(executor),
        fixed_{std::move(name), this_release(), executor.sandbox_name(), executor.jobs,
               time_fixed_work()},
        fitness_(executor, cache.folder(), options.languages),
        tasks_(cache, executor.libraries.languages) {
    fixed_.work_ms = std::min(fixed_.work_ms, time_fixed_work());  // once the core has warmed up
    executor_.jobs = 1;
  }

  void run() {
    while (!beat() && !is_stopping()) continue;
    if (!is_stopping()) options_.on_ready(status());
    const std::jthread preparing = repeat(2 * kMoment, [this] { prepare(); });
    const std::jthread mending =
        repeat(kSelfTestInterval, [this] { fitness_.try_languages(fitness_.broken_languages()); });
    std::atomic<int> open_slots = fixed_.slots;
    std::vector<std::jthread> slots;
    slots.reserve(fixed_.slots);
    for (int slot = 0; slot < fixed_.slots; ++slot) {
      slots.emplace_back([&, slot] {
        while (!is_stopping()) serve_slot(slot);
        --open_slots;
      });
    }
    for (SteadyTime last = std::chrono::steady_clock::now(); open_slots > 0;) {
      std::this_thread::sleep_for(kMoment);
      const SteadyTime now = std::chrono::steady_clock::now();
      const bool is_due = now - last >= kBeatInterval || has_news_.exchange(false) ||
                          status().is_finishing != is_stopping() || !broker_.is_connected();
      if (is_due && beat()) last = now;
    }
    leave();
    throw_if_interrupted();
  }

 private:
  static bool is_stopping() { return is_asked_to_finish() || is_interrupted(); }

  WorkerStatus status() const {
    const std::lock_guard lock(mutex_);
    return status_;
  }

  WorkerStatus describe() {
    WorkerStatus status = fixed_;
    std::uint64_t bytes = 0;
    for (const Task& task : tasks_.held()) {
      status.tasks.push_back(task.digest());
      fitness_.check_limits(task.judging().limits());
      if (!bytes_for_task_.contains(task.digest()))
        bytes_for_task_[task.digest()] = memory_per_job(task.judging());
      bytes = std::max(bytes, bytes_for_task_.at(task.digest()));
    }
    if (options_.fits_to_memory && bytes > 0)
      status.slots = std::min(status.slots, default_jobs(machine_, bytes));
    fitness_.check_disks();
    fitness_.describe(status);
    status.task_faults = preparer_.task_faults();
    status.is_finishing = is_stopping();
    if (status.is_finishing) status.slots = 0;
    in_hand_.describe(status);
    return status;
  }

  // Renews its entry, and reads the servers'. Returns false if the broker cannot be used.
  bool beat() {
    WorkerStatus next = describe();
    std::unique_lock lock(mutex_);
    pulling_slots_ = next.slots;
    if (is_cut_off_ || next.slots == 0) pull_failure_.reset();
    if (pull_failure_ && pull_failure_->last - pull_failure_->first > kLastingFailure) {
      next.slots = 0;  // They go on asking, which is how it learns of the cure.
      next.faults.push_back(
          fmt::format("it has withdrawn, as the broker gives it no jobs ({}); check the broker's "
                      "limits and permissions",
                      pull_failure_->cause));
    }
    const WorkerStatus before = std::exchange(status_, next);
    pool_ = next.pool();
    lock.unlock();
    tell_changes(before, next);
    try {
      broker_.connect();
      broker_.put(talk::kWorkerKey + run_, talk::write(next));
      meet(read_statuses<ServerStatus>(broker_, broker_.keys(std::string(talk::kServerKey) + '*'),
                                       talk::kServerKey));
    } catch (const std::runtime_error& error) {
      if (!std::exchange(is_cut_off_, true)) {
        options_.warn(fmt::format("cannot use the broker at {} ({}); trying again until it can",
                                  broker_.access().shown(), error.what()));
      }
      std::this_thread::sleep_for(2 * kMoment);
      return false;
    }
    if (std::exchange(is_cut_off_, false)) options_.tell("the broker is back");
    return true;
  }

  void tell_changes(const WorkerStatus& before, const WorkerStatus& next) const {
    for (const std::string& fault : next.faults) {
      if (!contains(before.faults, fault)) options_.warn(next.name + ": " + fault);
    }
    if (next.faults.empty() && !before.faults.empty()) options_.tell("all works again");
    if (next.is_finishing && !before.is_finishing && !next.in_hand.empty() && !is_interrupted())
      options_.tell("finishing the work in hand; Ctrl-C leaves it to another worker");
  }

  void meet(Servers servers) {
    std::erase_if(servers, [](const auto& each) { return each.second.has_left; });
    const auto refuses = [&](const auto& each) {
      return contains(each.second.refused, fixed_.name);
    };
    for (const auto& [run, server] : servers) {
      const std::string name = excerpt(server.name);
      const bool is_refused = contains(server.refused, fixed_.name);
      if (const auto [known, is_new] = told_.try_emplace(run, is_refused);
          !is_new && std::exchange(known->second, is_refused) == is_refused)
        continue;
      if (server.release != this_release()) {
        options_.warn(
            fmt::format("{} has judge {}, and this worker has {}, so it takes no jobs "
                        "from there; install the same version on both",
                        name, excerpt(server.release), this_release()));
      } else {
        options_.tell(is_refused ? fmt::format("the jury of {} has stopped this worker", name)
                                 : "working for " + name);
      }
    }
    std::erase_if(servers, [](const auto& each) { return each.second.release != this_release(); });
    is_refused_ = !servers.empty() && std::ranges::all_of(servers, refuses);
    std::erase_if(servers, refuses);
    const std::lock_guard lock(mutex_);
    servers_ = std::move(servers);
  }

  void leave() try {
    WorkerStatus last = status();
    last.has_left = true;
    if (!is_cut_off_) broker_.put(talk::kWorkerKey + run_, talk::write(last));
  } catch (const BrokerDown&) {
    return;  // Its entry will expire.
  }

  void prepare() {
    std::unique_lock lock(mutex_);
    const Servers servers = servers_;
    lock.unlock();
    const std::size_t before = tasks_.held().size();
    preparer_.prepare(servers);
    if (tasks_.held().size() != before) has_news_ = true;
  }

  // Empty unless the slot may take a job.
  std::string pool_for(int slot) const {
    const std::lock_guard lock(mutex_);
    return slot < pulling_slots_ && !is_refused_ && !is_stopping() ? pool_ : "";
  }

  void note_pull_failure(const std::string& cause) {
    const SteadyTime now = std::chrono::steady_clock::now();
    const std::lock_guard lock(mutex_);
    pull_failure_ = {pull_failure_ ? pull_failure_->first : now, now, cause};
  }

  void serve_slot(int slot) {
    const std::string pool = pool_for(slot);
    std::optional<Broker::Message> message;
    try {
      if (pool.empty()) return std::this_thread::sleep_for(kMoment);
      message = broker_.pull(pool, [&] { return pool_for(slot) == pool; });
      const std::lock_guard lock(mutex_);
      pull_failure_.reset();
    } catch (const BrokerDown& error) {
      note_pull_failure(error.what());
      std::this_thread::sleep_for(kMoment);
    }
    if (!message) return;
    const talk::Posting posting =
        talk::read<talk::Posting>(message->data).value_or(talk::Posting());
    const std::string job = job_name(posting.server, posting.ticket);
    const std::optional<std::uint64_t> beat = in_hand_.add(job, *message);
    if (!beat) return;  // The slot that has it will acknowledge it, or else it will come again.
    const talk::Order order = work_on(posting, *beat);
    broker_.mark(*message,
                 order == talk::Order::kPass ? Broker::Mark::kRedeliver : Broker::Mark::kDone);
    in_hand_.remove(job);
    if (order == talk::Order::kPass) std::this_thread::sleep_for(3 * kMoment);  // Let another.
  }

  talk::Order work_on(const talk::Posting& posting, std::uint64_t beat) try {
    WorkerStatus fit{.slots = 1};
    fitness_.describe(fit);
    if (fit.slots == 0 || !fit.takes(posting.languages) || is_stopping()) return talk::Order::kPass;
    ServerLink link(broker_, posting.server, posting.ticket);
    auto [handout, start] = link.take({run_, fixed_.name, beat, posting.ticket, posting.number});
    if (handout.order != talk::Order::kGo) return handout.order;
    talk::Return head{.run = run_, .job = handout.job};
    try {
      const Report report = judge(link, handout, std::move(start));
      if (!report.is_machine_fault) return link.send_back(head, store_report(report));
      head.fault = report.fault;
    } catch (const Abandoned&) {
      throw;
    } catch (const std::exception& error) {
      head.fault = error.what();
    }
    head.ending = is_interrupted() ? talk::Ending::kGivenBack : talk::Ending::kFailed;
    if (!is_interrupted()) {
      options_.warn(fmt::format("a job of {} failed: {}", handout.task.problem, head.fault));
      head.is_workers_fault = !fitness_.check_disks() || !fitness_.try_languages(posting.languages);
      has_news_ = true;
    }
    return link.send_back(head);
  } catch (const Abandoned&) {
    return talk::Order::kDrop;  // A server that is still there posts it again.
  } catch (const Interrupted&) {
    return talk::Order::kPass;
  }

  Report judge(ServerLink& link, const talk::Reply& handout, std::string start) {
    const Task task = tasks_.get(handout.task, link);
    if (!fitness_.check_limits(task.judging().limits()))
      throw SystemError(hard_limit_fault(task.judging().limits()));
    std::optional<Spool> outputs;
    const Job job =
        read_job(link.fetch_job(handout, std::move(start)), task, [&](const std::string& digest) {
          if (!outputs) outputs.emplace(disk_file());
          return link.fetch_file("", digest, *outputs);
        });
    return judge_undisturbed(job, executor_);
  }

  const WorkerOptions& options_;
  Broker& broker_;
  Executor executor_;
  const std::string run_ = new_run_id();
  const Machine machine_ = this_machine();
  WorkerStatus fixed_;
  Fitness fitness_;
  TaskStore tasks_;
  Preparer preparer_{broker_, tasks_, fitness_, executor_};
  JobsInHand in_hand_{broker_};

  // The beating thread's own.
  std::map<std::string, std::uint64_t> bytes_for_task_;
  std::map<std::string, bool> told_;  // whether each server that has been named refuses it
  bool is_cut_off_ = false;

  std::atomic<bool> has_news_ = false;
  std::atomic<bool> is_refused_ = false;
  mutable std::mutex mutex_;
  WorkerStatus status_;
  std::string pool_;
  int pulling_slots_ = 0;
  std::optional<PullFailure> pull_failure_;
  Servers servers_;
};

// A lab's workers may well be started before their server.
bool wait_for_broker(Broker& broker, const WorkerOptions& options) {
  for (bool is_first = true; !is_asked_to_finish(); is_first = false) {
    try {
      broker.connect();
      return true;
    } catch (const BrokerDown& error) {
      if (is_first) {
        options.warn(
            fmt::format("cannot reach the broker at {} ({}); trying again until it "
                        "answers. Check the address, and the firewall of its machine",
                        broker.access().shown(), error.what()));
      }
    }
    throw_if_interrupted();
    std::this_thread::sleep_for(5 * kMoment);
  }
  return false;
}

}  // namespace

void work_for_broker(const WorkerOptions& options, const Executor& executor, Cache& cache) {
  finish_on_terminate();
  Broker broker(options.access, "judge worker on " + host_name());
  if (!wait_for_broker(broker, options)) return;
  Fd claim;
  std::string name =
      claim_name(options.name.empty() ? machine_name(broker.own_address()) : options.name, claim);
  Worker(options, broker, std::move(name), executor, cache).run();
}

}  // namespace judge
