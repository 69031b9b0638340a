#include "diagnosis/diagnose.h"

#include "base/limits.h"
#include "compare/comparer.h"
#include "diagnosis/hunger.h"
#include "diagnosis/sanitizer_text.h"
#include "diagnosis/warnings.h"
#include "engine/hints.h"
#include "engine/own_lines.h"
#include "engine/run_verdict.h"

namespace judge {
namespace {

struct Suspect {
  const Test* test = nullptr;
  Verdict verdict = Verdict::kWA;
  std::uint64_t bytes = 0;
  bool is_smallest = false;  // of its verdict
};

bool is_explained(const TestResult& result) {
  return std::any_of(result.hints.begin(), result.hints.end(), [](const Hint& hint) {
    return hint.line > 0 || hint.message != kRecursionHint;
  });
}

// Smallest first: the smallest test of each verdict, and then a few more.
std::vector<Suspect> choose_suspects(const Plan& plan, const Report& report) {
  std::vector<Suspect> suspects;
  for (std::size_t group = 0; group < plan.groups.size(); ++group) {
    for (std::size_t i = 0; i < plan.groups[group].tests.size(); ++i) {
      const TestResult& result = report.groups[group].tests[i];
      const Verdict verdict = result.outcome.verdict;
      if (!is_failure(verdict) || verdict == Verdict::kPC || is_explained(result)) continue;
      const Test* test = plan.groups[group].tests[i];
      suspects.push_back({test, verdict, Blob::open(test->input).size()});
    }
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
RunResult run_until_stack_settles(SolutionRunner& solution, const Blob& input, const Blob& answer,
                                  RunLimits limits) {
  std::uint64_t deep_bytes = limits::kDiagnosisStack / 32;
  for (;;) {
    RunResult run = solution.experiment(input, answer, limits).run;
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
  Diagnosis(const Problem& problem, const Source& source, std::vector<Suspect> suspects,
            Workshop& workshop)
      : problem_(problem),
        source_(source),
        suspects_(std::move(suspects)),
        workshop_(workshop),
        jury_(build_jury(problem, workshop)) {}

  // A fault that was seen comes first, and a warning, which is only a suspicion, last.
  std::vector<Hint> run() {
    const Language checking = checking_variant(*source_.language);
    Source source = source_;
    source.language = &checking;
    const Build checked = checking.diagnosis_flags.empty() ? Build() : build(source);
    std::optional<Hint> found = checked.program ? look_for_fault(*checked.program) : std::nullopt;
    if (!found) found = look_for_hunger();

    std::vector<Hint> hints = warning_hints(checked.log, source_);
    if (found) {
      std::erase_if(hints, [&](const Hint& hint) {
        return hint.line != found->line || hint.file != found->file ||
               hint.discreet == found->discreet || found->discreet == kRecursionHint;
      });
      hints.insert(hints.begin(), *found);
    }
    constexpr std::size_t kMostHints = 2;
    hints.resize(std::min(hints.size(), kMostHints));
    return hints;
  }

 private:
  Build build(const Source& source) const {
    const auto pass = workshop_.gate.together();
    return workshop_.compiler.build(source, Role::kSubmission);
  }

  Blob read(const Path& file) const {
    return file.empty() ? Blob() : prepare_data(Blob::open(file), problem_.comparison);
  }

  std::optional<Hint> look_for_hunger() const {
    const Build usual = build(source_);
    if (problem_.interactor || !usual.program) return std::nullopt;
    SolutionRunner solution(problem_, *usual.program, jury_, workshop_.runner, workshop_.gate,
                            false);
    for (const Suspect& suspect : suspects_) {
      if (!suspect.is_smallest) break;
      std::optional<Hint> hint = hunger_hint(solution, read(suspect.test->input),
                                             read(suspect.test->answer), suspect.verdict);
      if (!hint) continue;
      hint->test = suspect.test->name;
      return hint;
    }
    return std::nullopt;
  }

  std::optional<Hint> look_for_fault(const Program& program) const {
    SolutionRunner solution(problem_, program, jury_, workshop_.runner, workshop_.gate, false);
    Duration spent{};
    for (const Suspect& suspect : suspects_) {
      if (!suspect.is_smallest && spent > limits::kDiagnosisTime / 6) break;
      const RunResult run =
          run_until_stack_settles(solution, read(suspect.test->input),
                                  problem_.interactor ? read(suspect.test->answer) : Blob(),
                                  checking_limits(solution.limits(), suspect.verdict));
      spent += run.wall_time;
      if (run.succeeded()) continue;
      std::optional<Hint> hint = sanitizer_hint(run.all_errors(), source_);
      if (!hint) hint = trace_hint(run, source_);
      if (!hint) continue;
      hint->test = suspect.test->name;
      return hint;
    }
    return std::nullopt;
  }

  const Problem& problem_;
  const Source& source_;
  std::vector<Suspect> suspects_;
  Workshop& workshop_;
  Jury jury_;
};

}  // namespace

std::vector<Hint> diagnose(const Plan& plan, const Source& source, const Report& report,
                           Workshop& workshop, const Progress& progress) {
  const bool source_explains =
      std::any_of(report.hints.begin(), report.hints.end(),
                  [](const Hint& hint) { return hint.test.empty() && hint.line > 0; });
  if (report.verdict == Verdict::kJE || source_explains) return {};
  std::vector<Suspect> suspects = choose_suspects(plan, report);
  if (suspects.empty()) return {};
  progress(Working{"Looking for the cause"});
  return Diagnosis(*plan.problem, source, std::move(suspects), workshop).run();
}

}  // namespace judge
