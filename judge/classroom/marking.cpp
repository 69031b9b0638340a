#include "classroom/marking.h"

#include <fmt/format.h>

#include <mutex>

#include "base/hash.h"
#include "base/interrupt.h"
#include "base/parallel.h"
#include "diagnosis/diagnose.h"
#include "engine/check.h"
#include "model/scoring.h"

namespace judge {
namespace {

struct Task {
  Student* student = nullptr;
  std::size_t problem = 0;

  Mark& work() const { return student->marks[problem]; }
};

Source load_work(const Mark& work, const Problem& problem, const Languages& languages) {
  const Language* language = languages.for_file(without_txt(work.main->name, languages));
  return load_solution(work.open(), problem, languages, {.language = language->id});
}

// For work that never ran: CE where the file is at fault, else JE.
Report unrun_report(const Plan& plan, Verdict verdict, const std::string& why) {
  Report report{.problem = plan.problem->id, .limits = plan.problem->limits};
  Results results = blank_results(plan);
  if (verdict == Verdict::kCE) report.compile = {.ok = false, .log = why};
  if (verdict == Verdict::kJE) results[0][0].outcome = {verdict, why};
  score_results(plan, std::move(results), report);
  return report;
}

class Marker {
 public:
  Marker(Gradebook& book, const ResultStore& store, const MarkingOptions& options,
         Workshop& workshop)
      : book_(book), store_(store), options_(options), workshop_(workshop) {
    for (const GradedProblem& each : book.problems)
      stamps_.push_back(stamp_problem(each.plan, build_jury(each.problem(), workshop)));
  }

  MarkingCounts run(const Progress& progress) {
    MarkingCounts counts;
    std::map<std::string, std::vector<Task>> by_key;  // the same files are judged once
    std::vector<const std::vector<Task>*> waiting;
    for (Student& student : book_.students) {
      for (std::size_t problem = 0; problem < stamps_.size(); ++problem) {
        const Task task{&student, problem};
        if (!task.work().is_handed_in()) continue;
        throw_if_interrupted();
        const std::string& key = task.work().result_key = key_of(task);
        const std::optional<StoredResult> stored =
            options_.starts_afresh ? std::nullopt : store_.load(key);
        const bool is_current = stored && stored->whole == stamps_[problem].whole &&
                                stored->report.verdict != Verdict::kJE &&
                                (stored->is_diagnosed || !options_.diagnoses);
        ++(is_current ? counts.reused : counts.judged);
        if (is_current) {
          note(stored->report, task.work());
          continue;
        }
        if (by_key[key].empty()) waiting.push_back(&by_key[key]);
        by_key[key].push_back(task);
      }
    }
    // A few submissions share out their tests instead.
    const int at_once =
        static_cast<int>(std::clamp<std::size_t>(waiting.size(), 1, workshop_.jobs));
    workshop_.jobs /= at_once;
    progress(Running{waiting.size()});
    parallel_for(waiting.size(), at_once, [&](std::size_t i) {
      const Task& first = waiting[i]->front();
      const Report report = judge_and_save(first);
      for (const Task& task : *waiting[i]) note(report, task.work());
      progress(Finished{first.student->name, report.verdict});
    });
    return counts;
  }

 private:
  static void note(const Report& report, Mark& work) {
    work.verdict = report.verdict;
    work.score = report.score;
    for (const TestResult* test : report.tests()) work.tests.push_back(test->outcome.verdict);
  }

  std::string key_of(const Task& task) const {
    Hasher key;
    key.add("result 1").add(stamps_[task.problem].rules).add(task.work().open());
    const Language* language =
        workshop_.languages.for_file(without_txt(task.work().main->name, workshop_.languages));
    if (language == nullptr) return key.hex();
    for (const Strings* words :
         {&language->flags, &language->compile, &language->run, &language->environment})
      key.add(join(*words, "\n"));
    key.add(fmt::format("{}", language->time_factor));
    const auto& graders = book_.problems[task.problem].problem().graders;
    for (const Path& file : graders.contains(language->id) ? graders.at(language->id) : Paths())
      key.add(Blob::open(file));
    return key.hex();
  }

  Plan plan_for(const Task& task) const {
    Plan plan = book_.problems[task.problem].plan;
    const std::optional<StoredResult> stored =
        options_.starts_afresh ? std::nullopt : store_.load(task.work().result_key);
    if (!stored || stored->tests.size() != stored->report.tests().size()) return plan;
    std::map<std::string, const TestResult*> by_hash;
    for (const TestResult* result : stored->report.tests())
      by_hash.emplace(stored->tests[by_hash.size()], result);
    auto hash = stamps_[task.problem].tests.begin();
    for (const PlannedGroup& group : plan.groups) {
      for (const Test* test : group.tests) {
        const auto known = by_hash.find(*hash++);
        const Verdict verdict =
            known == by_hash.end() ? Verdict::kSkip : known->second->outcome.verdict;
        if (verdict != Verdict::kSkip && verdict != Verdict::kJE)
          plan.known_results[test] = *known->second;
      }
    }
    return plan;
  }

  Report judge_work(const Plan& plan, const Mark& work) {
    std::optional<Source> source;
    std::optional<HandedIn> outputs;
    try {
      if (plan.problem->output_only) {
        outputs.emplace(work.open(), *plan.problem);
      } else {
        source = load_work(work, *plan.problem, workshop_.languages);
      }
    } catch (const InputError& error) {
      return unrun_report(plan, Verdict::kCE, error.what());
    }
    if (outputs) return check_outputs(plan, *outputs, workshop_, unwatched);
    Report report = check_source(plan, *source, workshop_, unwatched);
    if (!options_.diagnoses) return report;
    try {
      for (const Hint& hint : diagnose(plan, *source, report, workshop_, unwatched))
        report.add_hint(hint);
    } catch (const SystemError& error) {
      std::call_once(warned_, options_.warn,
                     fmt::format("cannot look for the causes of failures: {}", error.what()));
    }
    return report;
  }

  Report judge_and_save(const Task& task) {
    const Plan plan = plan_for(task);
    Report report;
    try {
      report = judge_work(plan, task.work());
    } catch (const std::runtime_error& error) {
      report = unrun_report(plan, Verdict::kJE, error.what());
    }
    throw_if_interrupted();  // Ctrl-C reaches the jails too, and what they then say is no result.
    report.sandbox = options_.sandbox;
    for (const TestResult* test : report.tests()) {
      if (test->outcome.verdict != Verdict::kJE) continue;
      options_.warn(fmt::format("JE for {} on {}: {}", task.student->name, report.problem,
                                test->outcome.message));
      break;
    }
    const ProblemStamp& stamp = stamps_[task.problem];
    store_.save(task.work().result_key, {report, stamp.whole, stamp.tests, options_.diagnoses});
    return report;
  }

  Gradebook& book_;
  const ResultStore& store_;
  const MarkingOptions& options_;
  Workshop workshop_;
  std::vector<ProblemStamp> stamps_;
  std::once_flag warned_;
};

}  // namespace

MarkingCounts mark_class(Gradebook& book, const ResultStore& store, const MarkingOptions& options,
                         Workshop& workshop, const Progress& progress) {
  return Marker(book, store, options, workshop).run(progress);
}

FileTexts read_work(const Mark& work, const Problem& problem, const Languages& languages) try {
  return problem.output_only ? FileTexts() : load_work(work, problem, languages).own_files();
} catch (const InputError&) {
  return {};
}

}  // namespace judge
