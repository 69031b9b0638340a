#include "workers/fleet.h"

#include <fmt/format.h>

#include "base/interrupt.h"
#include "jobs/judge_job.h"
#include "workers/arriving_reports.h"
#include "workers/desks.h"
#include "workers/fitness.h"
#include "workers/placement.h"
#include "workers/presence.h"
#include "workers/remote_jobs.h"
#include "workers/served_files.h"
#include "workers/survey.h"
#include "workers/warning_teller.h"

namespace judge {
namespace {

using namespace std::chrono_literals;
using Lock = std::unique_lock<std::mutex>;

// As when the checker does not compile, which may be so on only one machine.
bool never_began(const Report& report) {
  return report.verdict == Verdict::kJE && report.sandbox.empty();
}

RemoteJobs::Needs needs_of(const Job& job) {
  return {languages_needed(job), job.task.digest()};
}

class BrokeredFleet : public Fleet {
 public:
  explicit BrokeredFleet(Options options)
      : options_(std::move(options)),
        broker_(options_.access, "judge server " + options_.name, subjects_of(run_)) {
    try {
      broker_.connect();
    } catch (const BrokerDown& error) {
      throw_if_interrupted();
      if (!options_.waits_for_broker) throw InputError(unreachable(error.what()));
    }
    if (options_.local) {
      own_.start(*options_.local);
      threads_.emplace_back([this] { forward_local_reports(); });
    }
    look_around();  // Workers that are there already get the first job.
    threads_.emplace_back(std::bind_front(&BrokeredFleet::post_jobs, this));
    for (const talk::Desk desk : kDesks)
      threads_.emplace_back(std::bind_front(serve_desk, std::ref(broker_), desk, desk_handlers()));
    watcher_ = std::jthread(std::bind_front(&BrokeredFleet::keep_looking, this));
  }

  ~BrokeredFleet() override {
    watcher_ = {};
    presence_.leave(server_status());
    for (std::jthread& thread : threads_) thread.request_stop();
    broker_.close();
    own_.close();
  }

  int slots() const override {
    const Lock lock(mutex_);
    return remote_.slots() + own_.slots();
  }

  bool has_room(const Strings& languages) const override {
    const Lock lock(mutex_);
    return own_.has_room(languages) || place_for(remote_, own_, languages).has_value();
  }

  bool has_background_room(const Strings& languages) const override {
    const Lock lock(mutex_);
    return background_place_for(remote_, own_, languages).has_value();
  }

  void send(Ticket ticket, Job job) override {
    make_plan(job.task.judging(), job.selection);  // A bad selection is the sender's to hear of.
    const Strings languages = languages_needed(job);
    Lock lock(mutex_);
    const std::optional<std::string> pool = job.is_background
                                                ? background_place_for(remote_, own_, languages)
                                                : place_for(remote_, own_, languages);
    if (!pool) return deliveries_.add({Delivery::Kind::kReturned, ticket});
    if (*pool == kLocalWorker) return own_.send(ticket, std::move(job));
    auto task = files_.offered(job.task.digest());
    lock.unlock();
    if (!task) task = ServedFiles::bundle(job.task);
    const auto served = ServedFiles::bundle(std::move(job), std::move(task));
    lock.lock();
    files_.add(ticket, served);
    remote_.add(ticket, *pool, needs_of(served->job), std::chrono::steady_clock::now());
    has_postings_.notify_all();
  }

  std::optional<Delivery> receive() override { return deliveries_.take(); }
  void close() override { deliveries_.close(); }

  void offer(const std::vector<Task>& tasks, const Strings& languages) override {
    std::vector<std::shared_ptr<const ServedFiles::ServedTask>> served;
    Strings needed = languages;
    for (const Task& task : tasks) {
      served.push_back(ServedFiles::bundle(task));
      for (const std::string& id : languages_needed(task, "", false)) {
        if (!contains(needed, id)) needed.push_back(id);
      }
    }
    std::map<std::string, InstalledLanguage> installed;
    if (options_.local) installed = installed_languages(*options_.local);
    const Lock lock(mutex_);
    files_.offer(std::move(served));
    languages_ = needed;
    own_.add_languages(std::move(installed));
    if (own_.judges()) examiner_.post([this, needed] { examine_this_machine(needed); });
    note_change();
  }

  void set_modes(WorkerModes modes) override {
    const Lock lock(mutex_);
    roster_.set_modes(std::move(modes));
    note_change();
  }

  Survey survey() const override {
    const Lock lock(mutex_);
    Survey survey = survey_machines(roster_, own_.judges() ? &own_.status() : nullptr,
                                    files_.offers(), languages_);
    survey.broker = options_.access.shown();
    survey.is_connected = broker_fault_.empty();
    if (!survey.is_connected) {
      survey.warnings.insert(survey.warnings.begin(),
                             {"broker", "", unreachable(broker_fault_), "", broker_fault_});
    }
    survey.holders = remote_.holders();
    own_.add_holdings(survey.holders);
    return survey;
  }

  bool is_local() const override { return own_.judges(); }

  bool judges_here(const Strings& languages) const override {
    const Lock lock(mutex_);
    return own_.can_judge(languages);
  }

  bool may_have_toolchain(const Job& job, const std::string& identity) const override {
    const Strings needed = languages_needed(job);
    const Lock lock(mutex_);
    std::vector<const WorkerStatus*> able;
    for (const auto& [run, member] : roster_.members()) able.push_back(&member.status);
    std::erase_if(able, [&](auto* each) { return each->slots == 0 || !each->takes(needed); });
    return able.empty() || std::ranges::any_of(able, [&](const WorkerStatus* each) {
             return identity == toolchain_identity(job, [&](const Language& language) {
                      const auto found = each->languages.find(language.id);
                      return found != each->languages.end() ? found->second.identity : "";
                    });
           });
  }

 private:
  std::string unreachable(const std::string& fault) const {
    return fmt::format("cannot use the broker at {} ({}); check that it runs, and the network",
                       options_.access.shown(), fault);
  }

  void note_change() {
    review();
    has_news_ = true;
    news_.notify_all();
  }

  void review() {
    RemoteJobs::Review found = remote_.review(std::chrono::steady_clock::now());
    for (const Ticket ticket : found.returned) {
      forget(ticket);
      deliveries_.add({Delivery::Kind::kReturned, ticket});
    }
    for (const Ticket ticket : found.for_here) {
      own_.send(ticket, files_.job(ticket)->job);
      forget(ticket);
    }
    for (const auto& [ticket, defeat] : found.given_up) {
      deliveries_.add({Delivery::Kind::kGivenUp, ticket,
                       failed_report(files_.job(ticket)->job, defeat.fault, defeat.may_pass)});
      forget(ticket);
    }
    deliveries_.add({Delivery::Kind::kRoomChanged});
    has_postings_.notify_all();
  }

  void forget(Ticket ticket) {
    files_.remove(ticket);
    arriving_.forget(ticket);
  }

  ServerStatus server_status() const {
    const Lock lock(mutex_);
    return {options_.name, this_release(), files_.offers(), languages_, roster_.refused()};
  }

  void look_around() {
    Roster::Listing listing = presence_.renew(server_status());
    Lock lock(mutex_);
    broker_fault_ = presence_.fault();
    const Roster::News news = roster_.update(std::move(listing));
    if (std::exchange(epoch_, broker_.epoch()) != broker_.epoch())
      remote_.post_again(std::chrono::steady_clock::now());
    review();
    lock.unlock();
    for (const std::string& name : news.joined) options_.tell("worker " + name + " has joined");
    for (const std::string& name : news.left) options_.tell("worker " + name + " has left");
    for (const std::string& name : news.died) options_.warn("worker " + name + " is silent");
  }

  void keep_looking(const std::stop_token& stop) {
    for (Lock lock(mutex_); !stop.stop_requested(); lock.lock()) {
      // Each look reads every worker's entry.
      const std::chrono::milliseconds pause = 5ms * roster_.members().size();
      news_.wait_for(lock, stop, std::clamp<std::chrono::milliseconds>(pause, 200ms, kBeatInterval),
                     [&] { return has_news_; });
      has_news_ = false;
      lock.unlock();
      if (is_interrupted()) close();
      if (stop.stop_requested()) return;
      look_around();
      for (const std::string& message :
           teller_.due(survey().warnings, std::chrono::steady_clock::now()))
        options_.warn(message);
    }
  }

  void post_jobs(const std::stop_token& stop) {
    for (Lock lock(mutex_); has_postings_.wait(lock, stop, [&] { return remote_.has_postings(); });
         lock.lock()) {
      const auto next = remote_.next_posting();
      lock.unlock();
      try {
        if (next) broker_.post(next->first, talk::write(next->second));
      } catch (const BrokerDown&) {
        continue;  // It is posted again when the broker is back.
      }
    }
  }

  void hasten_reconnection() {
    const Lock lock(mutex_);
    has_news_ = has_news_ || (broker_fault_.empty() && !broker_.is_connected());
    news_.notify_all();
  }

  DeskHandlers desk_handlers() {
    return {.hand_out = std::bind_front(&BrokeredFleet::hand_out, this),
            .send_piece = std::bind_front(&BrokeredFleet::send_piece, this),
            .take_in = std::bind_front(&BrokeredFleet::take_in, this),
            .on_fault = [this] { hasten_reconnection(); }};
  }

  std::string hand_out(const talk::Taking& taking) {
    const std::size_t piece = broker_.piece_bytes();
    const SteadyTime now = std::chrono::steady_clock::now();
    const Lock lock(mutex_);
    const talk::Order order = remote_.take(taking, now);
    if (order == talk::Order::kDrop && files_.job(taking.ticket)) review();  // It may have to move.
    if (order != talk::Order::kGo) return talk::write(talk::Reply{order});
    roster_.meet(taking.run, taking.name, now);
    const auto job = files_.job(taking.ticket);
    return talk::write(talk::Reply{order, job->task->offer, job->digest, job->text.size()},
                       std::string_view(job->text).substr(0, piece));
  }

  std::string send_piece(const talk::FileRequest& request) const {
    Lock lock(mutex_);
    const auto bundle = files_.holder_of(request);
    lock.unlock();
    return bundle ? piece_of(*bundle, request, broker_.piece_bytes()) : talk::write(talk::Reply());
  }

  talk::Order take_in(talk::Return head, std::string_view piece) {
    const Lock lock(mutex_);
    const std::optional<std::string> name = remote_.reporter(head.ticket, head.run);
    if (!name || files_.job(head.ticket)->digest != head.job) return talk::Order::kDrop;
    if (head.ending == talk::Ending::kJudged) {
      try {
        std::optional<Report> report =
            arriving_.add(head, piece, files_.job(head.ticket)->task->digest);
        if (!report) return talk::Order::kGo;
        if (never_began(*report) &&
            remote_.seek_second_opinion(head.ticket, head.run, std::chrono::steady_clock::now())) {
          note_change();
          return talk::Order::kPass;
        }
        report->worker = *name;
        remote_.finish(head.ticket);
        forget(head.ticket);
        deliveries_.add({.ticket = head.ticket, .report = std::move(*report)});
        return talk::Order::kDrop;
      } catch (const InputError& error) {
        head.ending = talk::Ending::kFailed;
        head.fault = error.what();
      }
    }
    remote_.give_back(head, std::chrono::steady_clock::now());
    note_change();
    return talk::Order::kPass;
  }

  bool hand_to_workers(Ticket ticket, const Job& job) {
    const auto task = files_.offered(job.task.digest());
    if (!task || !remote_.take_from_here(ticket, needs_of(job), std::chrono::steady_clock::now()))
      return false;
    files_.add(ticket, ServedFiles::bundle(job, task));
    note_change();
    return true;
  }

  void forward_local_reports() {
    while (std::optional<Delivery> delivery = own_.receive()) {
      const Lock lock(mutex_);
      const std::optional<Job> judged = own_.finish(delivery->ticket);
      const bool has_failed = delivery->report.is_machine_fault || never_began(delivery->report);
      if (judged && has_failed && hand_to_workers(delivery->ticket, *judged)) continue;
      if (roster_.mode(kLocalWorker) == WorkerMode::kDisabled) {
        delivery->kind = Delivery::Kind::kReturned;
      } else {
        remote_.finish(delivery->ticket);
      }
      deliveries_.add(std::move(*delivery));
    }
    close();
  }

  void examine_this_machine(const Strings& languages) try {
    const Executor& executor = options_.local.value();
    OwnMachine::Versions versions;
    const double work_ms = time_fixed_work();
    for (const std::string& id : languages) {
      if (!judges_here({id})) continue;
      const Language& language = executor.libraries.languages.get(id);
      versions[id] = version_of(language, executor.compiler.installation(language));
    }
    const Lock lock(mutex_);
    own_.note_examination(versions, work_ms);
  } catch (const Interrupted&) {
    return;
  }

  const Options options_;
  const std::string run_ = new_run_id();
  Broker broker_;
  Presence presence_{broker_, run_};
  Deliveries deliveries_;
  WarningTeller teller_;

  mutable std::mutex mutex_;
  std::condition_variable_any has_postings_;
  std::condition_variable_any news_;
  bool has_news_ = false;
  std::uint64_t epoch_ = 0;
  std::string broker_fault_;
  Strings languages_;
  Roster roster_{options_.rules};
  OwnMachine own_{roster_};
  RemoteJobs remote_{run_, roster_, own_.status()};
  ServedFiles files_;
  ArrivingReports arriving_;

  ThreadPool examiner_{1};
  std::vector<std::jthread> threads_;
  std::jthread watcher_;
};

}  // namespace

std::unique_ptr<Fleet> make_fleet(Fleet::Options options) {
  return std::make_unique<BrokeredFleet>(std::move(options));
}

}  // namespace judge
