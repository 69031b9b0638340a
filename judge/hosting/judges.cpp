#include "hosting/judges.h"

#include <fmt/format.h>

#include <set>

#include "base/interrupt.h"
#include "engine/jury.h"
#include "hosting/rejudging.h"
#include "jobs/judge_job.h"
#include "model/transcript.h"
#include "task/stored.h"

namespace judge {
namespace {

// Returns why the work failed, or "". It is never the team's fault.
std::string fault_of(const std::function<void()>& work) {
  try {
    work();
    return "";
  } catch (const std::exception& error) {
    throw_if_interrupted();
    return error.what();
  }
}

Selection public_tests(const Judging& judging) {
  Selection selection;
  for (const Group* group : judging.all_groups()) {
    if (group->is_public && !group->tests.empty()) selection.groups.push_back(group->name);
  }
  if (selection.groups.empty()) throw InputError("it no longer has a public test");
  return selection;
}

}  // namespace

// Workers come and go, so what they have cannot decide what is offered.
void JudgingTools::require_language(const Language& language, bool is_listed) const {
  const bool is_usual = contains(Strings{"c", "cpp", "java", "python3"}, language.id);
  const bool is_left_to_workers = fleet != nullptr && (is_listed || (is_usual && !is_local()));
  if (!is_left_to_workers) find_installation(language, executor.runner);
}

Judges::Judges(RecordKeeper& keeper, Trials& trials, JudgingTools tools)
    : keeper_(keeper),
      trials_(trials),
      tools_(std::move(tools)),
      queue_(tools_.dispatcher.slots()) {
  follow_worker_modes();
  offer_problems();
  queue_unjudged();
  const auto records = keeper_.shared_records();
  for (const auto& [id, rejudging] : records->rejudgings) {
    for (const Ticket& ticket : jobs_left({*records, keeper_.history()}, rejudging))
      queue_.push(ticket);
  }
  const auto start = [&](std::function<void()> work) {
    threads_.emplace_back([this, work = std::move(work)] {
      try {
        work();
      } catch (const Interrupted&) {
        queue_.close();
      }
    });
  };
  start([this] {
    for (const std::string& fault : build_juries()) tools_.warn(fault);
    make_head_starts();
  });
  start([this] {
    const auto has_room = [this](const Ticket& ticket) {
      const Strings languages = languages_for(ticket);
      return ticket.kind == Ticket::Kind::kHints ? tools_.dispatcher.has_background_room(languages)
                                                 : tools_.dispatcher.has_room(languages);
    };
    while (const std::optional<Ticket> ticket = queue_.take(has_room)) send(*ticket);
  });
  start([this] { collect_deliveries(); });
  start([this] {
    for (auto all = take_collected(); !all.empty(); all = take_collected()) receive(std::move(all));
  });
}

Judges::~Judges() {
  queue_.close();
  tools_.dispatcher.close();
  const std::lock_guard lock(mutex_);
  is_stopping_ = true;
  stopping_.notify_all();
}

void Judges::queue_unjudged() {
  const auto records = keeper_.shared_records();
  for (const Submission& each : keeper_.history().unjudged()) {
    if (records->needs_judging(each)) queue_.push(ticket_for(each));
  }
}

void Judges::ask_for_hints(const Submission& submission) {
  queue_.hurry(hints_ticket(submission));
}

void Judges::follow_worker_modes() {
  const std::lock_guard lock(mutex_);  // The later of two changes must be the one that stays.
  if (tools_.fleet != nullptr) tools_.fleet->set_modes(keeper_.shared_records()->worker_modes);
}

Fleet::Survey Judges::survey() const {
  if (tools_.fleet != nullptr) return tools_.fleet->survey();
  WorkerStatus here{kLocalWorker, this_release(), tools_.executor.sandbox_name(),
                    tools_.dispatcher.slots()};
  for (const Language& each : keeper_.shared_records()->offered().languages)
    here.languages[each.id];
  Fleet::Survey survey{.machines = {{here, WorkerMode::kActive, true}}};
  for (const Ticket& each : queue_.load().running) survey.holders[each.turn] = kLocalWorker;
  return survey;
}

Strings Judges::languages_for(const Ticket& ticket) const {
  const auto records = keeper_.shared_records();
  const OfferedProblem* problem = records->offered().find_problem(ticket.problem);
  if (problem == nullptr) return {};
  return languages_needed(problem->task.value(), ticket.language,
                          ticket.kind == Ticket::Kind::kTrial);
}

bool Judges::judges_here(const Strings& languages) const {
  return tools_.fleet == nullptr || tools_.fleet->judges_here(languages);
}

void Judges::offer_problems() {
  if (tools_.fleet == nullptr) return;
  const auto records = keeper_.shared_records();
  std::vector<Task> tasks;
  for (const OfferedProblem& each : records->offered().problems) tasks.push_back(each.task.value());
  Strings languages;
  for (const Language& each : records->offered().languages) {
    if (each.id != kOutputLanguage) languages.push_back(each.id);
  }
  tools_.fleet->offer(tasks, languages);
}

Strings Judges::prepare_problems() {
  offer_problems();
  return build_juries();
}

Strings Judges::build_juries() {
  Strings faults;
  const auto records = keeper_.shared_records();
  for (const OfferedProblem& each : records->offered().problems) {
    std::string fault = fault_of([&] {
      const Task& task = each.sound_task();
      if (judges_here(languages_needed(task, "", false))) const Jury jury(task, tools_.executor);
    });
    if (!fault.empty()) faults.push_back(std::move(fault));
  }
  const std::lock_guard lock(mutex_);
  return jury_faults_ = faults;
}

void Judges::make_head_starts() {
  const auto records = keeper_.shared_records();
  const ProblemSet& offered = records->offered();
  std::set<std::string> done;
  for (const OfferedProblem& each : offered.problems) {
    for (const Language& language : each.task.value().languages().all()) {
      if (offered.find_language(language.id) == nullptr || !judges_here({language.id}) ||
          !done.insert(language.definition).second)
        continue;
      const std::string fault = fault_of([&] { warm_up(language, tools_.executor); });
      if (!fault.empty()) tools_.warn("compiling will be slower: " + fault);
    }
  }
}

Strings Judges::faults() const {
  const std::lock_guard lock(mutex_);
  Strings faults = jury_faults_;
  if (now() < last_fault_expires_) faults.push_back(last_fault_);
  return faults;
}

void Judges::note_fault(const std::string& fault) {
  const std::lock_guard lock(mutex_);
  if (fault != last_fault_ || now() >= last_fault_expires_) tools_.warn(fault);
  last_fault_ = fault;
  last_fault_expires_ = now() + std::chrono::minutes(1);
}

// A full disk holds the queue up, and loses no result.
void Judges::keep_trying(const std::function<void()>& work) {
  for (std::string fault = fault_of(work); !fault.empty();) {
    note_fault(fault);
    std::unique_lock lock(mutex_);
    if (stopping_.wait_for(lock, std::chrono::seconds(1), [&] { return is_stopping_; })) return;
    lock.unlock();
    fault = fault_of(work);
    lock.lock();
    if (fault.empty()) last_fault_expires_ = {};
  }
}

void Judges::send(const Ticket& ticket) {
  const bool is_trial = ticket.kind == Ticket::Kind::kTrial;
  Report failure{.verdict = Verdict::kJE};
  try {
    const auto records = keeper_.shared_records();
    Trials::Order order = is_trial ? trials_.take(ticket.subject) : Trials::Order();
    Upload& upload = order.upload;
    if (!is_trial) {
      const Submission submission = keeper_.history().submission(ticket.subject).value();
      if (!is_wanted(*records, ticket, submission) ||
          (ticket.kind == Ticket::Kind::kHints &&
           keeper_.history().later_hints(submission.judgement.value().id)))
        return queue_.finish(ticket.turn);
      upload = {submission.problem, submission.language, keeper_.history().files(submission.id)};
    }
    const OfferedProblem* problem = records->offered().find_problem(upload.problem);
    if (problem == nullptr)
      throw InputError(fmt::format("{} is no longer among the problems", upload.problem));
    failure.task = problem->task.value().digest();
    const bool is_alone = is_trial && !trials_meet_interactor(problem->task->judging());
    const Task task = is_alone ? *problem->task : problem->sound_task();
    const bool is_for_hints = ticket.kind == Ticket::Kind::kHints;
    Selection selection = is_for_hints ? public_tests(task.judging()) : Selection();
    selection.fail_fast = records->stops_at_first_failure();
    Job job{task, load_work(to_blobs(upload.files), task, upload.language), selection,
            is_trial ? std::optional(std::move(order.input)) : std::nullopt};
    job.diagnoses = is_for_hints || (!is_trial && records->reruns() == Reruns::kWithVerdict);
    job.is_background = is_for_hints;
    return tools_.dispatcher.send(ticket.turn, std::move(job));
  } catch (const std::exception& error) {
    throw_if_interrupted();
    failure.fault = error.what();
    failure.is_machine_fault = dynamic_cast<const InputError*>(&error) == nullptr;
  }
  std::vector<Result> results;
  take_in(ticket, std::move(failure), false, results);
  record(results);
}

// All go in one transaction, so that a slow disk does not limit how many are judged in a second.
void Judges::record(const std::vector<Result>& results) {
  if (results.empty()) return;
  std::vector<Recording> recordings;
  recordings.reserve(results.size());
  for (const Result& each : results) recordings.emplace_back(each.ticket, each.report);
  keep_trying([&] {
    keeper_.write_shared({}, [&](const SharedRecords& records, SharedBatch& batch) {
      Id last_id = keeper_.history().last_ids().judgement;
      for (Recording& each : recordings) each.decide(records, keeper_.history(), last_id, batch);
    });
  });
  for (const Recording& each : recordings) {
    if (each.judgement.id != 0 && each.report.verdict == Verdict::kJE)
      tools_.warn(fmt::format("JE on submission {}: {}", each.ticket.subject, each.report.fault));
    if (each.judgement.id != 0 && !each.beaten.empty())
      tools_.warn(fmt::format("submission {} {}", each.ticket.subject, each.beaten));
    if (each.reruns) queue_.push(*each.reruns);
    each.is_outdated ? queue_.put_back(each.ticket.turn) : conclude(each.ticket, each.report);
  }
}

// If the machine failed there are none, and they are asked for again when someone looks.
void Judges::record_hints(const Ticket& ticket, const Report& report) {
  if (report.is_machine_fault) return;
  const std::string fault = fault_of([&] {
    keeper_.write_shared({}, [&](const SharedRecords& /*records*/, SharedBatch& batch) {
      const Judgement judgement =
          keeper_.history().submission(ticket.subject).value().judgement.value();
      // Hints from other tests than those of its verdict would mislead.
      batch.hints[judgement.id] = store_report(
          {.hints = judgement.task == report.task ? report.hints : std::vector<Hint>()});
    });
  });
  if (!fault.empty()) note_fault(fault);
}

// They gather here while the last ones are being written.
void Judges::collect_deliveries() {
  for (bool goes_on = true; goes_on;) {
    std::optional<Dispatcher::Delivery> delivery = tools_.dispatcher.receive();
    const std::lock_guard lock(mutex_);
    is_collecting_ = goes_on = delivery.has_value();
    if (delivery) collected_.push_back(std::move(*delivery));
    has_collected_.notify_one();
  }
}

// Waits. Gives none once the dispatcher is closed.
std::vector<Dispatcher::Delivery> Judges::take_collected() {
  std::unique_lock lock(mutex_);
  has_collected_.wait(lock, [&] { return !collected_.empty() || !is_collecting_; });
  return std::exchange(collected_, {});
}

void Judges::receive(std::vector<Dispatcher::Delivery> deliveries) {
  using enum Dispatcher::Delivery::Kind;
  std::vector<Result> results;
  std::set<Id> subjects;
  for (Dispatcher::Delivery& delivery : deliveries) {
    const auto turn = static_cast<Id>(delivery.ticket);
    std::optional<Ticket> ticket = queue_.running(turn);
    // A second word on one submission must see what the first has done.
    if (ticket && !subjects.insert(ticket->subject).second) {
      record(std::exchange(results, {}));
      ticket = queue_.running(turn);
    }
    if (!ticket) continue;
    if (delivery.kind == kReturned) {
      queue_.hand_back(turn);
    } else {
      take_in(*ticket, std::move(delivery.report), delivery.kind == kGivenUp, results);
    }
  }
  record(results);
  queue_.resize(tools_.dispatcher.slots());
}

void Judges::take_in(const Ticket& ticket, Report report, bool has_been_retried,
                     std::vector<Result>& to_record) {
  if (ticket.kind == Ticket::Kind::kTrial) {
    if (!report.trial) {
      tools_.warn("JE on a team's own input: " + report.fault);
      report = {.trial = Trial{
                    Outcome{Verdict::kJE, "the judge failed, through no fault of your program"}}};
    }
    trials_.finish(ticket.subject, std::move(report));
    return queue_.finish(ticket.turn);
  }
  if (ticket.kind == Ticket::Kind::kHints) {
    record_hints(ticket, report);
    return queue_.finish(ticket.turn);
  }
  const bool is_quiet =
      report.is_machine_fault && ticket.failures < kQuietRetries && !has_been_retried;
  if (is_quiet) return conclude(ticket, report);
  to_record.push_back({ticket, std::move(report)});
}

void Judges::conclude(const Ticket& ticket, const Report& report) {
  if (!report.is_machine_fault) return queue_.finish(ticket.turn);
  using namespace std::chrono_literals;
  static constexpr Span kDelays[] = {1s, 2s, 5s, 10s, 20s, 1min, 2min, 5min};
  // A preview must come to an end, so it shows the JE.
  queue_.fail(ticket.turn, {kDelays, ticket.kind == Ticket::Kind::kRejudge ? kQuietRetries
                                                                           : std::size(kDelays)});
}

}  // namespace judge
