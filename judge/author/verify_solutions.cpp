#include <fmt/format.h>

#include <future>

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
  if (problem.reference.empty() || !problem.customs.is_kept_here) return all;
  std::erase_if(all, [&](const LabelledSolution& each) {
    return each.source == problem.reference && each.expected == std::vector{Verdict::kAC};
  });
  all.insert(all.begin(), {.source = problem.reference, .expected = {Verdict::kAC}});
  return all;
}

void warn_of_unlabelled(const Examined& examined, const std::vector<LabelledSolution>& solutions) {
  const Problem& problem = examined.problem;
  if (!problem.customs.is_kept_here || problem.reference_folder == problem.folder ||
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

// Ready to be judged, or with the reason why it is not.
using BuiltSolution = std::future<std::pair<Source, Build>>;

std::vector<BuiltSolution> build_solutions(const Examined& examined,
                                           const std::vector<LabelledSolution>& solutions) {
  examined.progress(Compiling{"the solutions"});
  std::vector<BuiltSolution> built(solutions.size());
  parallel_for(solutions.size(), examined.workshop.jobs, [&](std::size_t i) {
    std::packaged_task build([&] {
      const Source source = load_labelled(solutions[i], examined.problem, examined.workshop);
      return std::pair(source, examined.workshop.compiler.build(source, Role::kSubmission));
    });
    built[i] = build.get_future();
    build();
  });
  return built;
}

Report judge_labelled(const Examined& examined, Plan plan, const LabelledSolution& solution,
                      BuiltSolution built) {
  const Problem& problem = examined.problem;
  if (holds_outputs(problem, solution.source))
    return check_outputs(plan, {solution.source, problem}, examined.workshop, examined.progress);
  const auto [source, build] = built.get();
  // Other judges' packages have many slow solutions, and the first failure mostly settles a label.
  plan.fail_fast = !problem.customs.is_kept_here && solution.verdict_is_enough &&
                   !contains(solution.expected, Verdict::kAC);
  Report report = check_build(plan, source, build, examined.workshop, examined.progress);
  if (!plan.fail_fast || solution.rules.empty() || contains(solution.expected, report.verdict) ||
      report.verdict == Verdict::kAC)
    return report;
  plan.fail_fast = false;
  return check_build(plan, source, build, examined.workshop, examined.progress);
}

void try_solution(const Examined& examined, const Plan& plan, const LabelledSolution& solution,
                  BuiltSolution built, SolutionTrial& trial) try {
  trial.report = judge_labelled(examined, plan, solution, std::move(built));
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
  if (examined.problem.customs.is_kept_here) return examined.found.errors(error.diagnostics());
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
  std::vector<BuiltSolution> built = build_solutions(examined, solutions);
  for (std::size_t i = 0; i < solutions.size(); ++i) {
    const LabelledSolution& each = solutions[i];
    try_solution(examined, plan, each, std::move(built[i]),
                 examined.found.solutions.emplace_back(SolutionTrial{
                     each.source.lexically_relative(problem.reference_folder), each.expected}));
  }
}

}  // namespace judge
