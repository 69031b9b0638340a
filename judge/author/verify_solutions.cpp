#include <fmt/format.h>

#include "author/setter_tools.h"
#include "author/verify_steps.h"
#include "base/parallel.h"
#include "engine/check.h"

namespace judge {
namespace {

using Status = SolutionTrial::Status;

// The reference comes first.
std::vector<LabelledSolution> all_solutions(const Problem& problem) {
  std::vector<LabelledSolution> all = problem.solutions;
  if (problem.reference.empty()) return all;
  std::erase_if(all, [&](const LabelledSolution& each) {
    return each.source == problem.reference && each.expected == std::vector{Verdict::kAC};
  });
  all.insert(all.begin(), {.source = problem.reference, .expected = {Verdict::kAC}});
  return all;
}

void warn_of_unlabelled(const Examined& examined, const std::vector<LabelledSolution>& solutions) {
  const Problem& problem = examined.problem;
  if (problem.reference_folder == problem.folder || !is_folder(problem.reference_folder)) return;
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

std::string describe_mismatch(const SolutionTrial& trial, const Problem& problem,
                              const Path& source) {
  const Report& report = trial.report;
  if (report.verdict == Verdict::kAC) {
    return fmt::format(
        "it is labelled {}, but passes every test, so the tests are weak; look for one that it "
        "fails with `judge stress {} {}`",
        trial.label(), short_path(problem.folder).string(), source.string());
  }
  const std::string start =
      fmt::format("it must get {}, but gets {}", trial.label(), verdict_code(report.verdict));
  for (const TestResult* test : report.tests()) {
    if (test->outcome.verdict == report.verdict)
      return fmt::format("{} on {} ({})", start, test->name, test->outcome.message);
  }
  return fmt::format("{}. The compiler says:\n{}", start, trim(report.compile.log));
}

bool holds_outputs(const Problem& problem, const Path& source) {
  return problem.output_only &&
         (is_folder(source) || contains(Strings{".zip", ".out"}, lower_extension(source)));
}

void try_solution(const Examined& examined, const Plan& plan, const Path& source,
                  SolutionTrial& trial) try {
  const Problem& problem = examined.problem;
  trial.report = holds_outputs(problem, source)
                     ? check_outputs(plan, {source, problem}, examined.workshop, examined.progress)
                     : check_source(plan, load_setters_solution(source, problem, examined.workshop),
                                    examined.workshop, examined.progress);
  trial.status = trial.expects(trial.report.verdict) ? Status::kMatch : Status::kMismatch;
  if (trial.status == Status::kMismatch)
    examined.found.error({source, 0, describe_mismatch(trial, problem, source)});
} catch (const MissingToolchain& error) {
  examined.found.warn({source, 0, fmt::format("it is skipped: {}", error.what())});
} catch (const InputError& error) {
  examined.found.errors(error.diagnostics());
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
      examined.workshop.compiler.build(
          load_setters_solution(solutions[i].source, problem, examined.workshop),
          Role::kSubmission);
    } catch (const InputError&) {
      return;  // It comes up again below.
    }
  });
  for (const LabelledSolution& each : solutions) {
    try_solution(examined, plan, each.source,
                 examined.found.solutions.emplace_back(SolutionTrial{
                     each.source.lexically_relative(problem.reference_folder), each.expected}));
  }
}

}  // namespace judge
