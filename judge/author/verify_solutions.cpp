#include <fmt/format.h>

#include "author/labelled.h"
#include "author/verify_steps.h"
#include "base/parallel.h"
#include "engine/check.h"
#include "model/labels.h"

namespace judge {
namespace {

using Status = SolutionTrial::Status;

// The reference comes first.
std::vector<LabelledSolution> all_solutions(const Problem& problem) {
  std::vector<LabelledSolution> all = problem.solutions;
  if (problem.reference.empty() || !problem.format.empty()) return all;
  std::erase_if(all, [&](const LabelledSolution& each) {
    return each.source == problem.reference && each.expected == std::vector{Verdict::kAC};
  });
  all.insert(all.begin(), {.source = problem.reference, .expected = {Verdict::kAC}});
  return all;
}

void warn_of_unlabelled(const Examined& examined, const std::vector<LabelledSolution>& solutions) {
  const Problem& problem = examined.problem;
  if (!problem.format.empty() || problem.reference_folder == problem.folder ||
      !is_folder(problem.reference_folder))
    return;
  for (const Path& file : list_folder(problem.reference_folder)) {
    const bool is_listed =
        std::any_of(solutions.begin(), solutions.end(),
                    [&](const LabelledSolution& each) { return each.source == file; });
    if (!is_listed && examined.workshop.languages.for_file(file) != nullptr) {
      examined.found.warn(
          {file, 0,
           "it has no label, so it is not tried; list it under 'solutions:' in spec.yaml"});
    }
  }
}

bool holds_outputs(const Problem& problem, const Path& source) {
  return problem.output_only &&
         (is_folder(source) || contains(Strings{".zip", ".out"}, lower_extension(source)));
}

Report judge_labelled(const Examined& examined, Plan plan, const LabelledSolution& solution) {
  const Problem& problem = examined.problem;
  if (holds_outputs(problem, solution.source))
    return check_outputs(plan, {solution.source, problem}, examined.workshop, examined.progress);
  const Source source = load_labelled(solution, problem, examined.workshop);
  // Other judges' packages have many slow solutions, and the first failure mostly settles a label.
  plan.fail_fast = !problem.format.empty() && solution.verdict_is_enough &&
                   !contains(solution.expected, Verdict::kAC);
  Report report = check_source(plan, source, examined.workshop, examined.progress);
  if (!plan.fail_fast || solution.rules.empty() || contains(solution.expected, report.verdict) ||
      report.verdict == Verdict::kAC)
    return report;
  plan.fail_fast = false;
  return check_source(plan, source, examined.workshop, examined.progress);
}

void try_solution(const Examined& examined, const Plan& plan, const LabelledSolution& solution,
                  SolutionTrial& trial) try {
  trial.report = judge_labelled(examined, plan, solution);
  std::string unmet = unmet_label(solution, trial.report);
  trial.status = unmet.empty() ? Status::kMatch : Status::kMismatch;
  if (unmet.empty()) return;
  if (trial.report.verdict == Verdict::kAC && !trial.expects(Verdict::kAC)) {
    unmet = fmt::format(
        "it is labelled {}, but passes every test, so the tests are weak; look for one that it "
        "fails with `judge stress {} {}`",
        trial.label(), short_path(examined.problem.folder).string(), solution.source.string());
  }
  examined.found.error({solution.source, 0, unmet});
} catch (const MissingToolchain& error) {
  examined.found.warn({solution.source, 0, fmt::format("it is skipped: {}", error.what())});
} catch (const InputError& error) {
  // A package may keep binaries and notes among its solutions.
  if (examined.problem.format.empty()) return examined.found.errors(error.diagnostics());
  examined.found.warn(
      {solution.source, 0, fmt::format("it is skipped: {}", error.diagnostics().front().message)});
}

}  // namespace

void verify_solutions(const Examined& examined) {
  const Problem& problem = examined.problem;
  const std::vector<LabelledSolution> solutions = all_solutions(problem);
  warn_of_unlabelled(examined, solutions);
  build_jury(problem, examined.workshop);
  const Plan plan = make_plan(problem, {});
  for (const PlannedGroup& group : plan.groups) {
    for (const Test* test : group.tests) examined.found.tests.push_back(test->name);
  }
  examined.progress(Compiling{"the solutions"});
  parallel_for(solutions.size(), examined.workshop.jobs, [&](std::size_t i) {
    try {
      examined.workshop.compiler.build(load_labelled(solutions[i], problem, examined.workshop),
                                       Role::kSubmission);
    } catch (const InputError&) {
      return;  // It comes up again below.
    }
  });
  for (const LabelledSolution& each : solutions) {
    try_solution(examined, plan, each,
                 examined.found.solutions.emplace_back(SolutionTrial{
                     each.source.lexically_relative(problem.reference_folder), each.expected}));
  }
}

}  // namespace judge
