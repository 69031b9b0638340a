#include <fmt/format.h>

#include <future>

#include "author/kept_answer.h"
#include "author/labelled.h"
#include "author/verify_steps.h"
#include "base/parallel.h"
#include "engine/jury.h"
#include "engine/run_verdict.h"
#include "jobs/judge_job.h"
#include "model/kept_answers.h"
#include "model/labels.h"
#include "task/outputs.h"

namespace judge {
namespace {

using Status = SolutionTrial::Status;

// The reference comes first.
std::vector<LabelledSolution> all_solutions(const Examined& examined) {
  const Problem& problem = examined.problem;
  std::vector<LabelledSolution> all = problem.solutions;
  if (problem.reference.empty() || !examined.policy.tries_reference) return all;
  LabelledSolution reference{.source = problem.reference};
  const auto listed = std::ranges::find(all, problem.reference, &LabelledSolution::source);
  if (listed != all.end() &&
      (listed->expected.empty() || listed->expected == std::vector{Verdict::kAC} ||
       problem.kept_answers)) {
    reference = *listed;
    all.erase(listed);
  }
  if (reference.expected.empty()) reference.expected = {Verdict::kAC};
  all.insert(all.begin(), std::move(reference));
  return all;
}

bool holds_outputs(const Problem& problem, const Path& source) {
  return problem.facts().takes_outputs &&
         (is_folder(source) || contains(Strings{".zip", ".out", ".ans"}, lower_extension(source)));
}

// Ready to be judged, or with the reason why it is not.
using LoadedWork = std::future<Work>;

// They are compiled together, into the cache, and then judged one at a time.
std::vector<LoadedWork> load_solutions(const Examined& examined, const Task& task,
                                       const std::vector<LabelledSolution>& solutions) {
  examined.progress(Compiling{"the solutions"});
  std::vector<LoadedWork> loaded(solutions.size());
  parallel_for(solutions.size(), examined.executor.jobs, [&](std::size_t i) {
    std::packaged_task<Work()> load([&]() -> Work {
      const Problem& problem = examined.problem;
      if (holds_outputs(problem, solutions[i].source))
        return load_outputs(solutions[i].source, problem);
      Source source = load_labelled(solutions[i], problem, task, examined.executor);
      examined.executor.build(source);
      return source;
    });
    loaded[i] = load.get_future();
    load();
  });
  return loaded;
}

Report judge_labelled(const Examined& examined, const LabelledSolution& solution, Job job) {
  // Other judges' packages have many slow solutions, and the first failure mostly settles a label.
  job.selection.fail_fast = !examined.policy.judges_every_test && solution.verdict_is_enough &&
                            !solution.is_partly_accepted &&
                            !contains(solution.expected, Verdict::kAC);
  Report report = judge_job(job, examined.executor, examined.progress);
  if (!job.selection.fail_fast || solution.rules.empty() ||
      contains(solution.expected, report.verdict) || report.verdict == Verdict::kAC)
    return report;
  job.selection.fail_fast = false;
  return judge_job(job, examined.executor, examined.progress);
}

// The same task, but that no group waits for another. None if that is so already.
std::optional<Task> without_needs(const Examined& examined) {
  const auto has_needs = [](const Group* group) { return !group->needs.empty(); };
  if (!examined.policy.judges_every_test ||
      std::ranges::none_of(examined.problem.all_groups(), has_needs))
    return std::nullopt;
  Problem free = examined.problem;
  for (Group* group : free.all_groups()) group->needs.clear();
  return make_task(free, examined.executor.libraries);
}

struct Tasks {
  Task real;
  std::optional<Task> unhindered;
};

// Each test runs once. What a contestant would get is then added up from the same results.
void judge_all_groups(const Examined& examined, const Tasks& tasks,
                      const LabelledSolution& solution, const Work& work, SolutionTrial& trial) {
  trial.report = trial.unhindered =
      judge_labelled(examined, solution, {tasks.unhindered.value_or(tasks.real), work});
  if (!tasks.unhindered || trial.report.verdict == Verdict::kJE) return;
  Job job{tasks.real, work};
  for (const TestResult* test : trial.unhindered.tests())
    job.known_results.emplace(job.known_results.size(), *test);
  trial.report = judge_job(job, examined.executor);
}

std::optional<Duration> stopping_time(const Plan& plan, const Report& report) {
  std::optional<Duration> latest;
  const std::vector<const TestResult*> tests = report.tests();
  for (std::size_t i = 0; i < tests.size(); ++i) {
    if (tests[i]->outcome.verdict != Verdict::kTLE) continue;
    Limits limits = plan.judging->rules_for(*plan.tests.at(i)).limits;
    limits.time = std::chrono::round<Duration>(limits.time * report.time_factor);
    const Duration used = tests[i]->cpu_time;
    if (used > limits.time && used < to_run_limits(limits).cpu_time) continue;  // late, but ended
    latest = std::max(latest.value_or(Duration()), used > limits.time ? used : tests[i]->wall_time);
  }
  return latest;
}

// The best known answers may be out of the reference's reach. That its outputs are sound is shown
// by regenerating.
bool is_only_outdone(const Examined& examined, const LabelledSolution& solution,
                     const Report& report) {
  const auto is_excused = [&](const TestResult* test) {
    const Verdict verdict = test->outcome.verdict;
    return verdict == Verdict::kAC || ((verdict == Verdict::kPC || verdict == Verdict::kWA) &&
                                       keeps_answer(examined.problem, test->name));
  };
  return solution.source == examined.problem.reference && solution.spec_line == 0 &&
         has_best_known_answers(examined.problem) && report.compile.ok &&
         std::ranges::all_of(report.tests(), is_excused);
}

Diagnostics unknown_groups(const Problem& problem, const LabelledSolution& solution) {
  Strings judged;
  Strings optional;
  for (const Group* group : problem.all_groups()) {
    const bool is_optional =
        group->is_optional || contains(optional, Path(group->name).parent_path().string());
    (is_optional ? optional : judged).push_back(group->name);
  }
  Diagnostics faults;
  for (const GroupLabel& label : solution.groups) {
    if (contains(judged, label.group)) continue;
    faults.push_back(
        {problem.spec, solution.spec_line,
         contains(optional, label.group)
             ? fmt::format("group '{}' is optional, so verify does not run it; remove its label",
                           label.group)
             : fmt::format("there is no group '{}'; {}", excerpt(label.group),
                           suggest(label.group, judged))});
  }
  return faults;
}

Diagnostics misses_of(const Examined& examined, const LabelledSolution& solution,
                      const SolutionTrial& trial) {
  const Problem& problem = examined.problem;
  std::string unmet = is_only_outdone(examined, solution, trial.unhindered)
                          ? ""
                          : unmet_label(solution, trial.report);
  if (!unmet.empty() && trial.report.verdict == Verdict::kAC && !trial.expects(Verdict::kAC)) {
    unmet = fmt::format(
        "it is labelled {}, but passes every test, so the tests are weak; look for one that it "
        "fails with `judge stress {} {}`",
        codes_of(trial.expected), short_path(problem.folder).string(), solution.source.string());
  }
  Diagnostics misses = unknown_groups(problem, solution);
  if (!unmet.empty()) misses.push_back({solution.source, 0, unmet});
  for (const std::string& each : unmet_by_group(solution, trial.report, trial.unhindered))
    misses.push_back({solution.source, 0, each});
  return misses;
}

void warn_of_beaten_answers(const Examined& examined, const LabelledSolution& solution,
                            const Report& report) {
  const std::string beaten = beaten_answers(report);
  if (beaten.empty()) return;
  const Problem& problem = examined.problem;
  const std::string cure = holds_outputs(problem, solution.source)
                               ? "copy its outputs over those answers"
                               : fmt::format("keep its outputs with `judge regen {}{}`",
                                             short_path(problem.folder).string(),
                                             solution.source == problem.reference
                                                 ? ""
                                                 : " --solution " + solution.source.string());
  examined.found.warn({solution.source, 0, fmt::format("it {}; {}", beaten, cure)});
}

void try_solution(const Examined& examined, const Tasks& tasks, const Plan& plan,
                  const LabelledSolution& solution, LoadedWork work, SolutionTrial& trial) try {
  judge_all_groups(examined, tasks, solution, work.get(), trial);
  trial.stopped_at = stopping_time(plan, trial.unhindered);
  warn_of_beaten_answers(examined, solution, trial.unhindered);
  const Diagnostics misses = misses_of(examined, solution, trial);
  trial.status = misses.empty() ? Status::kMatch : Status::kMismatch;
  examined.found.errors(misses);
} catch (const MissingToolchain& error) {
  examined.found.warn({solution.source, 0, fmt::format("it is skipped: {}", error.what())});
} catch (const InputError& error) {
  // A package may keep binaries and notes among its solutions.
  if (examined.policy.has_only_solutions) return examined.found.errors(error.diagnostics());
  examined.found.warn(
      {solution.source, 0, fmt::format("it is skipped: {}", error.diagnostics().front().message)});
}

}  // namespace

void verify_all_are_labelled(const Examined& examined) {
  const Problem& problem = examined.problem;
  if (problem.reference_folder == problem.folder || !is_folder(problem.reference_folder)) return;
  const std::vector<LabelledSolution> solutions = all_solutions(examined);
  for (const Path& file : list_folder(problem.reference_folder)) {
    const bool is_listed = std::ranges::count(solutions, file, &LabelledSolution::source) > 0;
    if (!is_listed && examined.executor.libraries.languages.for_file(file) != nullptr) {
      examined.found.warn(
          {file, 0,
           "it has no label, so it is not tried; list it under 'solutions:' in spec.yaml"});
    }
  }
}

void verify_solutions(const Examined& examined) {
  const Problem& problem = examined.problem;
  const std::vector<LabelledSolution> solutions = all_solutions(examined);
  const Tasks tasks{make_task(problem, examined.executor.libraries), without_needs(examined)};
  const Jury built_first(tasks.real, examined.executor);  // so that its fault is told only once
  const Plan plan = make_plan(problem, {});
  for (const Test* test : plan.tests) examined.found.tests.push_back(test->name);
  std::vector<LoadedWork> loaded = load_solutions(examined, tasks.real, solutions);
  for (std::size_t i = 0; i < solutions.size(); ++i) {
    const LabelledSolution& each = solutions[i];
    try_solution(examined, tasks, plan, each, std::move(loaded[i]),
                 examined.found.solutions.emplace_back(
                     SolutionTrial{.name = each.source.lexically_relative(problem.reference_folder),
                                   .expected = each.expected,
                                   .expected_groups = each.groups,
                                   .expected_score = each.score}));
  }
}

}  // namespace judge
