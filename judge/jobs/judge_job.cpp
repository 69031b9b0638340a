#include "jobs/judge_job.h"

#include "base/hash.h"
#include "base/interrupt.h"
#include "diagnosis/diagnose.h"
#include "diagnosis/hints.h"
#include "diagnosis/source_mistakes.h"
#include "engine/replay.h"
#include "engine/run_verdict.h"
#include "engine/schedule.h"
#include "model/tally.h"
#include "model/transcript.h"

namespace judge {
namespace {

// An interactor may give any points that some test is worth.
double most_points(const Plan& plan) {
  double most = 0;
  for (std::size_t i = 0; i < plan.tests.size(); ++i) most = std::max(most, plan.test_points(i));
  return most;
}

void try_out(const Job& job, const Plan& plan, const Build& build, const Executor& executor,
             Report& report) {
  if (!build.program) {
    report.trial = {Outcome{Verdict::kCE}};
    return;
  }
  const bool is_joint = trials_meet_interactor(job.task.judging());
  const Jury jury =
      is_joint ? Jury(job.task, executor)
               : Jury(job.task, executor.runner, std::vector<Program>(job.task.programs().size()));
  SolutionRunner solution(*build.program, jury, executor.gate, false);
  const Blob input = Blob::of(job.trial_input.value());
  report.trial =
      is_joint ? run_joint_trial(solution, input, most_points(plan)) : run_trial(solution, input);
}

// An interpreter that cannot start looks just like a program that crashes, or a checker that
// rejects. It would have failed the last test that ran.
void doubt_interpreters(const Job& job, const std::map<std::size_t, TestResult>& known,
                        const Report& report, const Executor& executor) {
  const std::vector<const TestResult*> tests = report.tests();
  Verdict last = Verdict::kSkip;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    if (!known.contains(i) && tests[i]->outcome.verdict != Verdict::kSkip)
      last = tests[i]->outcome.verdict;
  }
  const auto doubt = [&](const Source& source) {
    if (source.language->run.front().starts_with("{program}")) return;
    const auto pass = executor.gate.together();
    executor.compiler.require_runs(*source.language);
  };
  if (last == Verdict::kRE) doubt(std::get<Source>(job.work));
  const std::vector<const JuryProgram*> jury = job.task.judging().programs();
  for (std::size_t i = 0; i < jury.size(); ++i) {
    const bool may_have_rejected = last == Verdict::kWA && rejects_by_failing(jury[i]->protocol);
    if (may_have_rejected || (report.verdict == Verdict::kJE && !report.is_machine_fault))
      doubt(job.task.programs()[i]);
  }
}

Report judge_once(const Job& job, const Plan& plan, std::map<std::size_t, TestResult> known,
                  const Executor& executor, const Progress& progress) {
  const Judging& judging = job.task.judging();
  Report report{.problem = judging.id, .limits = judging.limits()};
  const Source* source = std::get_if<Source>(&job.work);
  Build build;
  if (source != nullptr) {
    progress(Compiling{source->origin});
    build = executor.build(*source);
    report.language = source->language->id;
    report.time_factor = source->language->time_factor;
    report.limits = limits_for(judging.limits(), *source->language);
    report.compile = {.ok = build.program.has_value(), .cached = build.cached, .log = build.log};
  }
  if (job.trial_input) {
    try_out(job, plan, build, executor, report);
    return report;
  }
  const Jury jury(job.task, executor);
  const Scheduler schedule{plan, jury, executor.gate, executor.jobs, progress, std::move(known)};
  if (source == nullptr) {
    schedule.judge_outputs(std::get<Contents>(job.work), report);
    doubt_interpreters(job, schedule.known_results, report, executor);
    return report;
  }
  if (build.program) {
    schedule.judge_program(*build.program, run_hints, report);
    doubt_interpreters(job, schedule.known_results, report, executor);
    add_conversations(SolutionRunner(*build.program, jury, executor.gate, false), plan, report);
  } else {
    Tally::add_up(plan, std::vector<TestResult>(plan.tests.size()), nullptr, report);
  }
  add_source_mistakes(judging, *source, build, report);
  return report;
}

// Only what passed is kept, since a machine that failed one test may have spoilt another.
Report judge_persistently(const Job& job, const Executor& executor, const Progress& progress) {
  const Plan plan = make_plan(job.task.judging(), job.selection);
  std::map<std::size_t, TestResult> known = job.known_results;
  for (int tries = 1;; ++tries) {
    const bool is_last = tries == limits::kTriesAtOnce;
    try {
      Report report = judge_once(job, plan, known, executor, progress);
      // Ctrl-C reaches the jails too, and what they then report is no result.
      throw_if_interrupted();
      if (!report.is_machine_fault || is_last) return report;
      const std::vector<const TestResult*> tests = report.tests();
      for (std::size_t i = 0; i < tests.size(); ++i) {
        if (tests[i]->outcome.verdict == Verdict::kAC) known[i] = *tests[i];
      }
    } catch (const SystemError&) {
      throw_if_interrupted();
      if (is_last) throw;
    }
  }
}

}  // namespace

Report judge_job(const Job& job, const Executor& executor, const Progress& progress) {
  Report report = judge_persistently(job, executor, progress);
  report.sandbox = executor.sandbox_name();
  report.task = job.task.digest();
  if (job.task.is_sealed()) report.toolchain = toolchain_identity(job, executor.compiler);
  if (job.diagnoses) diagnose_job(job, report, executor, progress);
  return report;
}

Report judge_or_blame(const Job& job, const Executor& executor) try {
  return judge_job(job, executor);
} catch (const std::exception& error) {
  throw_if_interrupted();
  const bool is_problems_fault = dynamic_cast<const InputError*>(&error) != nullptr &&
                                 dynamic_cast<const MissingToolchain*>(&error) == nullptr;
  return failed_report(job, error.what(), !is_problems_fault);
}

Report failed_report(const Job& job, const std::string& fault, bool is_machine_fault) {
  Report report = unrun_report(
      make_plan(job.task.judging(), job.selection),
      {.verdict = Verdict::kJE, .message = fault, .is_machine_fault = is_machine_fault});
  report.task = job.task.digest();
  return report;
}

void warm_up(const Language& language, const Executor& executor) {
  const auto pass = executor.gate.together();
  executor.compiler.make_head_start(language, false);
}

std::vector<Hint> diagnose_job(const Job& job, Report& report, const Executor& executor,
                               const Progress& progress) try {
  const Source* source = std::get_if<Source>(&job.work);
  if (source == nullptr || job.trial_input) return {};
  std::vector<Hint> hints = diagnose(job.task, make_plan(job.task.judging(), job.selection),
                                     *source, report, executor, progress);
  throw_if_interrupted();
  for (const Hint& hint : hints) report.add_hint(hint);
  return hints;
} catch (const SystemError& error) {
  throw_if_interrupted();
  report.diagnosis_fault = error.what();
  return {};
}

std::string toolchain_identity(const Job& job, Compiler& compiler) {
  return toolchain_identity(
      job, [&](const Language& language) { return compiler.installation(language).identity; });
}

std::string toolchain_identity(const Job& job,
                               const std::function<std::string(const Language&)>& installed) {
  Hasher identity;
  const auto add = [&](const Source& source) {
    identity.add(source.language->definition).add(installed(*source.language));
  };
  if (const Source* source = std::get_if<Source>(&job.work)) add(*source);
  if (job.trial_input && !trials_meet_interactor(job.task.judging())) return identity.hex();
  // An aggregator's language is left out, so that a change of scoring reruns no test.
  const KindFacts facts = job.task.judging().facts();
  const int judges = (facts.checker != nullptr ? 1 : 0) + (facts.interactor != nullptr ? 1 : 0);
  for (int i = 0; i < judges; ++i) add(job.task.programs()[i]);
  return identity.hex();
}

}  // namespace judge
