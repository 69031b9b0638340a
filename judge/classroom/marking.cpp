#include "classroom/marking.h"

#include <fmt/format.h>

#include "base/hash.h"
#include "base/interrupt.h"
#include "engine/jury.h"
#include "jobs/judge_job.h"
#include "jobs/local_dispatcher.h"
#include "model/kept_answers.h"
#include "task/serial.h"

namespace judge {
namespace {

// The same files for the same problem, which are judged once however many handed them in.
struct Answer {
  const GradedProblem* problem = nullptr;
  const Student* first = nullptr;
  std::vector<Mark*> marks;
  StoredResult result;  // while it is being judged, its keys
  bool has_been_put_off = false;
  Strings languages;  // that a machine needs for it

  const Mark& work() const { return *marks.front(); }
};

std::string language_of(const Mark& work, const Task& task) {
  if (!work.language.empty()) return work.language;
  const Languages& languages = task.languages();
  const Language* language = languages.for_file(without_txt(work.main->name, languages));
  return language != nullptr ? language->id : "";
}

std::string result_key(const Mark& work, const GradedProblem& graded) {
  Hasher key;
  key.add("result 2").add(graded.problem().id).add(work.open());
  return key.add(language_of(work, graded.task)).hex();
}

Work open_work(const Mark& work, const Task& task) {
  return load_work(work.open(), task, language_of(work, task));
}

// Installing a header or a module changes no toolchain's identity.
bool lacked_a_module(const TestResult* test) {
  return mentions(test->outcome.message, "is not installed here");
}

bool lacked_a_library(const Report& report) {
  return report.compile.ok ? std::ranges::any_of(report.tests(), lacked_a_module)
                           : lacks_a_file(report.compile.log);
}

bool awaits_diagnosis(const StoredResult& result) {
  const Report& report = result.report;
  const auto has_failed = [](const TestResult* test) { return is_failure(test->outcome.verdict); };
  return !result.is_diagnosed && report.compile.ok && report.verdict != Verdict::kJE &&
         (is_failure(report.verdict) || std::ranges::any_of(report.tests(), has_failed));
}

class Marker {
 public:
  Marker(const ResultStore& store, const MarkingOptions& options, const Executor& executor)
      : store_(store), options_(options), executor_(executor), fleet_(options.fleet) {}

  MarkingCounts run(Gradebook& book, const Progress& progress) {
    std::vector<Answer> answers = gather(book);
    if (fleet_ != nullptr) offer(book, answers);
    for (const GradedProblem& each : book.problems) {
      if (fleet_ == nullptr || fleet_->judges_here(languages_needed(each.task, "", false)))
        const Jury must_compile(each.task, executor_);
    }
    std::vector<Answer*> waiting;
    for (Answer& answer : answers) {
      throw_if_interrupted();
      const std::optional<StoredResult> stored = load(answer);
      const bool can_reuse = stored && is_current(*stored, answer);
      (can_reuse ? counts_.reused : counts_.judged) += answer.marks.size();
      can_reuse ? note(*stored, answer) : waiting.push_back(&answer);
    }
    finish(waiting, progress);
    return counts_;
  }

  std::set<std::string> diagnose(Gradebook& book, const std::set<std::string>& keys,
                                 const Progress& progress) {
    is_diagnosing_ = true;
    counts_.undiagnosed = keys;
    std::vector<Answer> answers = gather(book);
    std::vector<Answer*> waiting;
    for (Answer& answer : answers) {
      if (keys.contains(answer.work().result_key)) waiting.push_back(&answer);
    }
    finish(waiting, progress);
    return counts_.undiagnosed;
  }

 private:
  void finish(std::vector<Answer*> waiting, const Progress& progress) {
    progress(Running{waiting.size()});
    // What the machine failed is put off until the rest is done, when the fault may have passed.
    while (!waiting.empty()) waiting = judge_all(waiting, progress);
  }

  static std::vector<Answer> gather(Gradebook& book) {
    std::vector<Answer> answers;
    std::map<std::string, std::size_t> positions;
    for (Student& student : book.students) {
      for (std::size_t i = 0; i < book.problems.size(); ++i) {
        Mark& work = student.marks[i];
        if (!work.is_handed_in()) continue;
        throw_if_interrupted();
        if (work.result_key.empty()) work.result_key = result_key(work, book.problems[i]);
        const auto [position, is_new] = positions.emplace(work.result_key, answers.size());
        const Task& task = book.problems[i].task;
        if (is_new) {
          answers.push_back({&book.problems[i], &student});
          answers.back().languages = languages_needed(task, language_of(work, task), false);
        }
        answers[position->second].marks.push_back(&work);
      }
    }
    return answers;
  }

  void offer(const Gradebook& book, const std::vector<Answer>& answers) const {
    std::vector<Task> tasks;
    tasks.reserve(book.problems.size());
    for (const GradedProblem& each : book.problems) tasks.push_back(each.task);
    std::set<std::string> languages;
    for (const Answer& each : answers)
      languages.insert(each.languages.begin(), each.languages.end());
    fleet_->offer(tasks, {languages.begin(), languages.end()});
  }

  void note(const StoredResult& result, const Answer& answer) {
    const Report& report = result.report;
    if (options_.diagnoses && awaits_diagnosis(result))
      counts_.undiagnosed.insert(answer.work().result_key);
    for (Mark* work : answer.marks) {
      work->verdict = report.verdict;
      work->score = report.score;
      for (const TestResult* test : report.tests()) work->tests.push_back(test->outcome.verdict);
    }
  }

  std::optional<StoredResult> load(const Answer& answer) const {
    if (options_.starts_afresh && !is_diagnosing_) return std::nullopt;
    return store_.load(answer.work().result_key);
  }

  // Files that cannot be judged at all get a report, and not a job.
  std::variant<Job, StoredResult> job_for(const Answer& answer) const try {
    const Task& task = answer.problem->task;
    return Job{.task = task, .work = open_work(answer.work(), task), .diagnoses = is_diagnosing_};
  } catch (const InputError& error) {
    const std::string& digest = answer.problem->task.digest();
    StoredResult refusal{unrun_report(answer.problem->plan, {Verdict::kCE, error.what()}),
                         Hasher().add(digest).add(error.what()).hex(),
                         {},
                         true};
    refusal.report.task = digest;
    return refusal;
  }

  // On a machine that lacks the language, the result from one that had it is the best there is.
  bool has_same_toolchain(const Report& stored, const Job& job) const try {
    if (fleet_ != nullptr &&
        (!stored.worker.empty() || !fleet_->judges_here(languages_needed(job))))
      return fleet_->may_have_toolchain(job, stored.toolchain);
    return stored.toolchain == toolchain_identity(job, executor_.compiler);
  } catch (const MissingToolchain&) {
    return true;
  }

  bool is_current(const StoredResult& stored, const Answer& answer) const {
    if (stored.report.verdict == Verdict::kJE || lacked_a_library(stored.report)) return false;
    const std::variant<Job, StoredResult> made = job_for(answer);
    const Job* job = std::get_if<Job>(&made);
    if (job == nullptr) return stored.job_key == std::get<StoredResult>(made).job_key;
    return stored.job_key == job_key(*job) && has_same_toolchain(stored.report, *job);
  }

  // Of a result that the machine spoilt, only the tests that passed are believed.
  void recall_tests(const Answer& answer, Job& job) const {
    const std::optional<StoredResult> stored = load(answer);
    if (!stored || !has_same_toolchain(stored->report, job)) return;
    const std::vector<const TestResult*> results = stored->report.tests();
    std::map<std::string, const TestResult*> by_key;
    for (std::size_t i = 0; i < results.size() && results.size() == stored->test_keys.size(); ++i) {
      const Verdict verdict = results[i]->outcome.verdict;
      if (lacked_a_module(results[i])) continue;
      if (stored->report.is_machine_fault ? verdict == Verdict::kAC
                                          : verdict != Verdict::kSkip && verdict != Verdict::kJE)
        by_key[stored->test_keys[i]] = results[i];
    }
    for (std::size_t i = 0; i < answer.result.test_keys.size(); ++i) {
      const auto known = by_key.find(answer.result.test_keys[i]);
      if (known != by_key.end()) job.known_results[i] = *known->second;
    }
  }

  void keep(Answer& answer, const Progress& progress) {
    const StoredResult result = std::exchange(answer.result, {});
    is_diagnosing_ ? keep_hints(result, answer) : keep_result(result, answer);
    progress(Finished{answer.first->name, result.report.verdict});
  }

  // The marks are out by now, so nothing else of this second report is taken.
  void keep_hints(const StoredResult& again, const Answer& answer) {
    const Report& report = again.report;
    const bool is_void = report.verdict == Verdict::kJE;
    const std::string& fault = is_void ? report.fault : report.diagnosis_fault;
    if (!fault.empty() && !std::exchange(has_warned_, true))
      options_.warn("cannot look for the causes of failures: " + fault);
    std::optional<StoredResult> stored = load(answer);
    if (is_void || !stored || stored->job_key != again.job_key) return;
    if (report.verdict == stored->report.verdict) {
      for (const Hint& hint : report.hints) stored->report.add_hint(hint);
    }
    stored->report.diagnosis_fault = report.diagnosis_fault;
    stored->is_diagnosed = fault.empty();
    store_.save(answer.work().result_key, *stored);
    if (stored->is_diagnosed) counts_.undiagnosed.erase(answer.work().result_key);
  }

  void keep_result(const StoredResult& result, const Answer& answer) {
    const Report& report = result.report;
    if (report.verdict == Verdict::kJE) {
      options_.warn(
          fmt::format("JE for {} on {}: {}", answer.first->name, report.problem, report.fault));
    }
    if (const std::string beaten = beaten_answers(report); !beaten.empty())
      options_.warn(fmt::format("on {}, {} {}", report.problem, answer.first->name, beaten));
    store_.save(answer.work().result_key, result);
    note(result, answer);
  }

  // Returns false if it needed no judging.
  bool send(Answer& answer, Dispatcher::Ticket ticket, Dispatcher& dispatcher) const {
    std::variant<Job, StoredResult> made = job_for(answer);
    Job* job = std::get_if<Job>(&made);
    if (job == nullptr) {
      answer.result = std::get<StoredResult>(made);
      return false;
    }
    answer.result = {{}, job_key(*job), test_keys(*job, answer.problem->plan)};
    answer.languages = languages_needed(*job);
    recall_tests(answer, *job);
    dispatcher.send(ticket, std::move(*job));
    return true;
  }

  // Positions among the answers, by the languages that they need.
  using Backlog = std::map<Strings, std::set<std::size_t>>;

  static std::optional<std::size_t> take_next(Backlog& backlog, const Dispatcher& dispatcher) {
    auto best = backlog.end();
    for (auto each = backlog.begin(); each != backlog.end(); ++each) {
      const bool is_earlier =
          best == backlog.end() || *each->second.begin() < *best->second.begin();
      if (is_earlier && dispatcher.has_room(each->first)) best = each;
    }
    if (best == backlog.end()) return std::nullopt;
    const std::size_t next = best->second.extract(best->second.begin()).value();
    if (best->second.empty()) backlog.erase(best);
    return next;
  }

  // One student's rare language must not keep the class from its marks.
  void give_up(const Backlog& backlog, const std::vector<Answer*>& waiting,
               const Progress& progress) {
    for (const auto& [languages, positions] : backlog) {
      for (const std::size_t position : positions) {
        Answer& answer = *waiting[position];
        const std::string fault =
            fmt::format("no worker takes {}; install that on one, and run this again",
                        join(languages, " and "));
        answer.result = {
            unrun_report(answer.problem->plan,
                         {.verdict = Verdict::kJE, .message = fault, .is_machine_fault = true})};
        keep(answer, progress);
      }
    }
  }

  // Returns those that are put off.
  std::vector<Answer*> judge_all(const std::vector<Answer*>& waiting, const Progress& progress) {
    using enum Dispatcher::Delivery::Kind;
    std::optional<LocalDispatcher> alone;  // A few submissions share out their tests instead.
    if (fleet_ == nullptr)
      alone.emplace(executor_,
                    static_cast<int>(std::min<std::size_t>(waiting.size(), executor_.jobs)));
    Dispatcher& dispatcher = alone ? static_cast<Dispatcher&>(*alone) : *fleet_;
    Backlog backlog;
    for (std::size_t i = 0; i < waiting.size(); ++i) backlog[waiting[i]->languages].insert(i);
    std::vector<Answer*> put_off;
    std::set<Dispatcher::Ticket> out;
    for (SteadyTime last_hope = std::chrono::steady_clock::now();
         !backlog.empty() || !out.empty();) {
      throw_if_interrupted();
      const SteadyTime now = std::chrono::steady_clock::now();
      if (!out.empty() || dispatcher.slots() == 0) last_hope = now;
      if (const auto next = std::ssize(out) < 2L * dispatcher.slots()
                                ? take_next(backlog, dispatcher)
                                : std::nullopt) {
        if (send(*waiting[*next], *next, dispatcher)) {
          out.insert(*next);
        } else {
          keep(*waiting[*next], progress);
        }
        continue;
      }
      if (now - last_hope > limits::kLanguageWait) {
        give_up(backlog, waiting, progress);
        break;
      }
      std::optional<Dispatcher::Delivery> delivery = dispatcher.receive();
      if (!delivery) throw Interrupted();
      if (delivery->kind == kRoomChanged || out.erase(delivery->ticket) == 0) continue;
      Answer& answer = *waiting[delivery->ticket];
      if (delivery->kind == kReturned) {
        backlog[answer.languages].insert(delivery->ticket);
      } else if (delivery->report.is_machine_fault && delivery->kind == kReport &&
                 !std::exchange(answer.has_been_put_off, true)) {
        put_off.push_back(&answer);
      } else {
        answer.result.report = std::move(delivery->report);
        keep(answer, progress);
      }
    }
    return put_off;
  }

  const ResultStore& store_;
  const MarkingOptions& options_;
  const Executor& executor_;
  Fleet* fleet_;
  MarkingCounts counts_;
  bool is_diagnosing_ = false;
  bool has_warned_ = false;
};

}  // namespace

MarkingCounts mark_class(Gradebook& book, const ResultStore& store, const MarkingOptions& options,
                         const Executor& executor, const Progress& progress) {
  return Marker(store, options, executor).run(book, progress);
}

std::set<std::string> diagnose_class(Gradebook& book, const std::set<std::string>& undiagnosed,
                                     const ResultStore& store, const MarkingOptions& options,
                                     const Executor& executor, const Progress& progress) {
  return Marker(store, options, executor).diagnose(book, undiagnosed, progress);
}

bool is_as_marked(const Gradebook& book, const Student& student) try {
  for (std::size_t i = 0; i < book.problems.size(); ++i) {
    const Mark& work = student.marks[i];
    if (work.is_handed_in() && result_key(work, book.problems[i]) != work.result_key) return false;
  }
  return true;
} catch (const InputError&) {
  return false;
}

FileTexts read_work(const Mark& work, const Task& task) try {
  if (task.judging().facts().takes_outputs) return {};
  return std::get<Source>(open_work(work, task)).own_files();
} catch (const InputError&) {
  return {};
}

}  // namespace judge
