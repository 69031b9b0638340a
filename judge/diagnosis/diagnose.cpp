#include "diagnosis/diagnose.h"

#include "base/limits.h"
#include "diagnosis/hints.h"
#include "diagnosis/overreading.h"
#include "diagnosis/own_lines.h"
#include "diagnosis/repairs.h"
#include "diagnosis/sandbox_limits.h"
#include "diagnosis/sanitizer_text.h"
#include "diagnosis/source_mistakes.h"
#include "diagnosis/source_rules.h"
#include "diagnosis/unset_values.h"
#include "diagnosis/warnings.h"
#include "engine/run_verdict.h"

namespace judge {
namespace {

struct Suspect {
  const Test* test = nullptr;
  Verdict verdict = Verdict::kWA;
  std::uint64_t bytes = 0;
  bool is_smallest = false;  // of its verdict
};

// These say how the output differs, and not why.
bool is_symptom(const Hint& hint) {
  static const Strings keys = {"output.extra_number", "output.numbers_above", "output.stray_nul",
                               "output.stray_bytes"};
  return contains(keys, hint.key);
}

// A program that meets a limit of the sandbox may have a fault of its own as well.
bool is_explained(const TestResult& result) {
  return std::any_of(result.hints.begin(), result.hints.end(), [](const Hint& hint) {
    return !is_sandbox_limit(hint) && !is_symptom(hint) &&
           (hint.line > 0 || hint.key != kRecursionHint);
  });
}

// A warning at the same line would only say it again.
bool is_whole_story(const Hint& fault) {
  return contains(Strings{kRecursionHint, "crash.division_by_zero", "crash.shift"}, fault.key);
}

// Smallest first: the smallest test of each verdict, and then a few more.
std::vector<Suspect> choose_suspects(const Plan& plan, const Report& report) {
  std::vector<Suspect> suspects;
  const std::vector<const TestResult*> results = report.tests();
  for (std::size_t i = 0; i < results.size(); ++i) {
    const Verdict verdict = results[i]->outcome.verdict;
    if (!is_failure(verdict) || verdict == Verdict::kPC || is_explained(*results[i])) continue;
    suspects.push_back({plan.tests[i], verdict, plan.tests[i]->input.open().size()});
  }
  std::stable_sort(suspects.begin(), suspects.end(),
                   [](const Suspect& a, const Suspect& b) { return a.bytes < b.bytes; });
  std::set<Verdict> seen;
  for (Suspect& suspect : suspects) suspect.is_smallest = seen.insert(suspect.verdict).second;
  std::stable_partition(suspects.begin(), suspects.end(), std::mem_fn(&Suspect::is_smallest));
  suspects.resize(std::min(suspects.size(), limits::kDiagnosedTests));
  return suspects;
}

// The checks take time and memory of their own. Endless recursion is to run out of stack first.
RunLimits checking_limits(const Limits& judged, Verdict verdict) {
  RunLimits limits = to_run_limits(judged);
  limits.cpu_time = verdict == Verdict::kTLE ? limits::kDiagnosisTime / 3 : limits::kDiagnosisTime;
  limits.wall_time = limits::kDiagnosisTime;
  limits.stack_bytes = limits::kDiagnosisStack;
  limits.has_spare_stack = false;
  limits.memory_bytes += limits::kDiagnosisStack * 3 / 2;
  return limits;
}

// How long the stack takes to fill depends on the machine's page faults, and on the work in each
// call. So a run that is stopped with a deep stack gets more time, for as long as that deepens it.
RunResult run_until_stack_settles(SolutionRunner& solution, const TestCase& test,
                                  RunLimits limits) {
  std::uint64_t deep_bytes = limits::kDiagnosisStack / 32;
  for (;;) {
    RunResult run = solution.experiment(test, limits).run;
    const bool is_out_of_time = run.stop == Stop::kCpuTime || run.stop == Stop::kWallTime;
    limits.cpu_time *= 3;
    if (!is_out_of_time || run.stack_bytes < deep_bytes ||
        limits.cpu_time > limits::kRecursionDiagnosisTime)
      return run;
    limits.wall_time = std::max(limits.wall_time, limits.cpu_time);
    deep_bytes = run.stack_bytes / 4 * 5;
  }
}

class Diagnosis {
 public:
  Diagnosis(const Jury& jury, const Source& source, std::vector<Suspect> suspects,
            const Executor& executor)
      : source_(source), suspects_(std::move(suspects)), executor_(executor), jury_(jury) {}

  // A fault that was seen comes first, and a warning, which is only a suspicion, last.
  std::vector<Hint> run() {
    const Language checking = checking_variant(*source_.language);
    Source source = source_;
    source.language = &checking;
    const Build checked = checking.diagnosis_flags.empty() ? Build() : executor_.build(source);
    std::optional<Hint> found = checked.program ? look_for_fault(*checked.program) : std::nullopt;
    std::vector<Hint> hints = warning_hints(checked.log, source_);
    // Whatever an unset variable holds may overflow, and a wider type is no cure for that.
    if (!found || found->key.starts_with("crash.overflow")) {
      drop_unset_values_not_used(checked, hints);
      if (std::ranges::any_of(hints, suspects_unset_value)) found.reset();
    }
    // An output that varies by chance may seem to vary with more input.
    if (!found && std::ranges::none_of(hints, suspects_unset_value)) found = look_for_overreading();
    if (found) {
      std::erase_if(hints, [&](const Hint& hint) {
        return hint.line != found->line || hint.file != found->file || is_whole_story(*found);
      });
      hints.insert(hints.begin(), *found);
    }
    constexpr std::size_t kMostHints = 2;
    hints.resize(std::min(hints.size(), kMostHints));
    return hints;
  }

 private:
  TestCase open(const Suspect& suspect) const {
    return open_test(jury_.judging(), *suspect.test, 0);
  }

  void drop_unset_values_not_used(const Build& checked, std::vector<Hint>& hints) const {
    if (std::ranges::none_of(hints, suspects_unset_value)) return;
    std::vector<TestCase> tests;
    tests.reserve(suspects_.size());
    for (const Suspect& suspect : suspects_) tests.push_back(open(suspect));
    if (!uses_unset_value(source_, checked, tests, jury_, executor_))
      std::erase_if(hints, suspects_unset_value);
  }

  // More input means something only to a program that reads a file once.
  std::optional<Hint> look_for_overreading() const {
    const Build usual = executor_.build(source_);
    if (!std::holds_alternative<kinds::Batch>(jury_.judging().kind) || !usual.program)
      return std::nullopt;
    SolutionRunner solution(*usual.program, jury_, executor_.gate, false);
    for (const Suspect& suspect : suspects_) {
      if (!suspect.is_smallest) break;
      std::optional<Hint> hint = overreading_hint(solution, open(suspect), suspect.verdict);
      if (!hint) continue;
      hint->test = suspect.test->name;
      return hint;
    }
    return std::nullopt;
  }

  std::optional<Hint> look_for_fault(const Program& program) const {
    SolutionRunner solution(program, jury_, executor_.gate, false);
    Duration spent{};
    for (const Suspect& suspect : suspects_) {
      if (!suspect.is_smallest && spent > limits::kDiagnosisTime / 6) break;
      const TestCase test = open(suspect);
      const RunResult run = run_until_stack_settles(
          solution, test, checking_limits(solution.limits(test), suspect.verdict));
      spent += run.wall_time;
      if (run.succeeded()) continue;
      std::optional<Hint> hint = sanitizer_hint(run.all_errors(), source_);
      if (!hint) hint = trace_hint(run, source_, jury_.judging());
      if (!hint) continue;
      hint->test = suspect.test->name;
      return hint;
    }
    return std::nullopt;
  }

  const Source& source_;
  std::vector<Suspect> suspects_;
  const Executor& executor_;
  const Jury& jury_;
};

}  // namespace

std::vector<Hint> diagnose(const Task& task, const Plan& plan, const Source& source,
                           const Report& report, const Executor& executor,
                           const Progress& progress) {
  if (report.verdict == Verdict::kJE || source_names_cause(report)) return {};
  std::vector<Suspect> suspects = choose_suspects(plan, report);
  const bool may_be_repaired = is_failure(report.verdict) && report.compile.ok &&
                               task.judging().facts().interactor == nullptr &&
                               has_repairs(*source.language);
  if (suspects.empty() && !may_be_repaired) return {};
  progress(Working{"Looking for the cause"});
  const Jury jury(task, executor);
  if (std::optional<Hint> slip =
          may_be_repaired ? repair_hint(source, plan, report, jury, executor) : std::nullopt) {
    const auto is_same = [&](const Hint& hint) { return hint.key == slip->key; };
    return std::ranges::any_of(report.hints, is_same) ? std::vector<Hint>() : std::vector{*slip};
  }
  if (suspects.empty()) return {};
  return Diagnosis(jury, source, std::move(suspects), executor).run();
}

}  // namespace judge
