#include "engine/trial.h"

#include "base/limits.h"
#include "compare/comparer.h"
#include "engine/attempt.h"

namespace judge {

Trial run_trial(const Problem& problem, const Source& source, const Blob& input,
                Workshop& workshop) {
  auto pass = workshop.gate.together();
  const Build build = workshop.compiler.build(source, Role::kSubmission);
  pass.unlock();
  Trial trial{.compile = {.ok = build.program.has_value(), .log = build.log}};
  if (!build.program) {
    trial.failure = {Verdict::kCE};
    return trial;
  }
  const Jury no_jury;
  const Attempt attempt =
      SolutionRunner(problem, *build.program, no_jury, workshop.runner, workshop.gate, false)
          .attempt(prepare_data(input, problem.comparison), Blob(), 0);
  trial.failure = attempt.outcome;
  trial.cpu_time = attempt.run.cpu_time;
  trial.memory_bytes = attempt.run.memory_bytes;
  trial.output = {attempt.output.slice(0, limits::kShownBytes).text(),
                  attempt.output.size() > limits::kShownBytes};
  trial.errors = attempt.run.all_errors();
  return trial;
}

}  // namespace judge
