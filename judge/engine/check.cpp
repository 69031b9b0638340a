#include "engine/check.h"

#include "base/limits.h"
#include "engine/evaluate.h"
#include "engine/run_verdict.h"
#include "engine/schedule.h"
#include "engine/source_slips.h"

namespace judge {
namespace {

// The problem as it is for each set of rules that its tests have.
class Variants {
 public:
  struct Variant {
    Problem problem;  // without its tests
    Jury jury;
  };

  Variants(const Plan& plan, const Jury& jury) {
    const Problem& whole = *plan.problem;
    for (const PlannedGroup& group : plan.groups) {
      for (const Test* test : group.tests) {
        const TestRules* rules = test->rules.get();
        if (variants_.contains(rules)) continue;
        Variant& variant = variants_[rules] = {
            {.limits = rules != nullptr ? rules->limits : whole.limits,
             .comparison = rules != nullptr ? rules->comparison : whole.comparison,
             .interactor = whole.interactor,
             .input_file = whole.input_file,
             .output_file = whole.output_file,
             .input_copies = whole.input_copies,
             .extras = rules != nullptr ? rules->extras : whole.extras,
             .is_unbuffered = whole.is_unbuffered,
             .passes = whole.passes},
            jury};
        std::optional<JuryTool>& tool =
            jury.interactor ? variant.jury.interactor : variant.jury.checker;
        if (rules != nullptr && tool && !rules->jury_arguments.empty())
          tool->arguments = rules->jury_arguments;
      }
    }
  }

  const std::map<const TestRules*, Variant>& all() const { return variants_; }

  Evaluator evaluator(const Test& test, Runner& runner) const {
    const Variant& variant = variants_.at(test.rules.get());
    return {variant.problem, variant.jury, runner};
  }

 private:
  std::map<const TestRules*, Variant> variants_;
};

Report blank_report(const Plan& plan) {
  return {
      .problem = plan.problem->id, .limits = plan.problem->limits, .is_partial = plan.is_partial};
}

}  // namespace

void judge_program(const Plan& plan, const Program& program, const Jury& jury, Runner& runner,
                   RunGate& gate, int jobs, const Progress& progress, Report& report) {
  const bool in_parallel = jobs > 1 && (plan.groups.size() > 1 || plan.groups[0].tests.size() > 1);
  const Variants variants(plan, jury);
  std::map<const TestRules*, SolutionRunner> solutions;
  for (const auto& [rules, variant] : variants.all())
    solutions.try_emplace(rules, variant.problem, program, variant.jury, runner, gate, in_parallel);
  const auto evaluate = [&](const Test& test, double points) {
    return variants.evaluator(test, runner)
        .run_and_judge(solutions.at(test.rules.get()), test, points);
  };
  score_results(plan, run_tests(plan, jobs, evaluate, progress), report);
  for (const TestResult* test : report.tests()) {
    for (const Hint& hint : test->hints) report.add_hint(hint);
  }
}

Report check_outputs(const Plan& plan, const HandedIn& outputs, Workshop& workshop,
                     const Progress& progress) {
  const auto pass = workshop.gate.together();
  const Jury jury = build_jury(*plan.problem, workshop);
  const Variants variants(plan, jury);
  const auto evaluate = [&](const Test& test, double points) {
    return variants.evaluator(test, workshop.runner)
        .judge_file(outputs.output_for(test), test, points);
  };
  Report report = blank_report(plan);
  score_results(plan, run_tests(plan, workshop.jobs, evaluate, progress), report);
  return report;
}

Report check_source(const Plan& plan, const Source& source, Workshop& workshop,
                    const Progress& progress) {
  progress(Compiling{source.origin});
  auto pass = workshop.gate.together();
  const Build build = workshop.compiler.build(source, Role::kSubmission);
  pass.unlock();
  return check_build(plan, source, build, workshop, progress);
}

Report check_build(const Plan& plan, const Source& source, const Build& build, Workshop& workshop,
                   const Progress& progress) {
  const Problem& problem = *plan.problem;
  Report report = blank_report(plan);
  report.language = source.language->id;
  report.time_factor = source.language->time_factor;
  report.limits = limits_for(problem.limits, *source.language);
  auto pass = workshop.gate.together();
  const Jury jury = build_jury(problem, workshop);
  pass.unlock();
  report.compile = {.ok = build.program.has_value(), .cached = build.cached, .log = build.log};
  if (build.program) {
    judge_program(plan, *build.program, jury, workshop.runner, workshop.gate, workshop.jobs,
                  progress, report);
  } else {
    score_results(plan, blank_results(plan), report);
  }
  const std::vector<Hint> hints = source_slips(problem, source, build, report);
  report.hints.insert(report.hints.begin(), hints.begin(), hints.end());
  return report;
}

std::uint64_t memory_per_job(const Problem& problem) {
  const RunLimits run = to_run_limits(problem.limits);
  const std::uint64_t solution = run.memory_bytes + run.file_bytes + run.folder_bytes;
  // A setter's checker is not expected to use all that it may, as a submission is.
  return solution + (problem.checker || problem.interactor ? limits::kToolMemory / 4 : 0);
}

}  // namespace judge
