#include "author/setter_tools.h"

#include <fmt/format.h>

#include "author/tool_runs.h"
#include "base/hash.h"
#include "base/parallel.h"
#include "engine/recorder.h"
#include "engine/run_verdict.h"
#include "task/serial.h"
#include "task/solution.h"

namespace judge {

Strings generator_arguments(const GeneratorRule& rule, std::uint64_t seed) {
  Strings arguments = rule.args;
  for (std::string& each : arguments) each = replace_all(each, "{seed}", std::to_string(seed));
  return arguments;
}

SetterTools::SetterTools(const Problem& problem, const std::set<Path>& generators,
                         const Executor& executor, const Progress& progress)
    : problem_(problem),
      task_(make_task(problem, executor.libraries)),
      running_key_(running_key(task_, problem.rules)),
      runner_(executor.runner) {
  std::vector<std::function<void()>> builds = {[&] { jury_.emplace(task_, executor); }};
  for (const Path& source : generators) {
    builds.emplace_back([&, source, &program = generators_[source]] {
      program = executor.build_tool(source, problem);
    });
  }
  builds.emplace_back([&] { validator_.emplace(problem, executor); });
  builds.emplace_back([&] {
    reference_ = executor.compiler.build_or_throw(
        load_setters_solution(problem.reference, problem, task_, executor.libraries),
        Role::kSubmission);
  });
  progress(Compiling{problem.id + "'s programs"});
  parallel_for(builds.size(), executor.jobs, [&](std::size_t i) { builds[i](); });
  solution_.emplace(reference_, *jury_, executor.gate, executor.jobs > 1);
}

Blob SetterTools::generate(const GeneratorRule& rule, std::uint64_t seed) {
  const Strings arguments = generator_arguments(rule, seed);
  const auto pass = solution_->gate().together();
  const RunResult run = runner_.run(generator(rule).request(setter_limits(), arguments));
  if (run.succeeded()) return run.output;
  throw InputError(
      rule.generator,
      fmt::format(
          "given the arguments '{}', the generator {}; correct it or its 'args:' in the spec",
          join(arguments, " "), describe_tool_failure(run)));
}

void SetterTools::validate(const Strings& arguments, const std::string& origin,
                           const Blob& input) const {
  const std::string objection = validator_->objection(arguments, input);
  if (!objection.empty())
    throw InputError(origin, validator_->exists()
                                 ? objection + "; correct the input, its generator or the validator"
                                 : objection);
}

std::optional<Blob> SetterTools::answer(const std::string& what, const Blob& input,
                                        const Blob& old_answer) {
  const Attempt attempt = solution_->attempt({problem_.rules, input, old_answer});
  if (!attempt.outcome) return attempt.output;
  const Outcome& outcome = *attempt.outcome;
  if (outcome.verdict == Verdict::kAC) return std::nullopt;
  throw InputError(
      problem_.reference,
      fmt::format("the reference gets {} on {} ({}); correct it, the input or the limits",
                  verdict_code(outcome.verdict), what, outcome.message));
}

std::optional<std::string> SetterTools::transcript(const std::string& what, const Blob& input,
                                                   const Blob& answer) const {
  const TestCase test{problem_.rules, input, answer};
  Recorder recorder({.first_lines = 1000, .last_lines = 1, .line_bytes = 16 * kKiB});
  const Attempt attempt = solution_->record(test, to_run_limits(solution_->limits(test)), recorder);
  const Preview made = recorder.transcript();
  if (made.is_cut || made.text.size() > limits::kShownBytes) return std::nullopt;
  if (!attempt.outcome || !is_rejection(attempt.outcome->verdict)) return made.text;
  throw InputError(
      problem_.reference,
      fmt::format("the reference gets {} on {} while its transcript is written ({}); "
                  "correct it or the interactor",
                  verdict_code(attempt.outcome->verdict), what, attempt.outcome->message));
}

std::string SetterTools::answers_identity() const {
  Hasher identity;
  identity.add(reference_.identity).add(reference_.language->definition);
  if (const JuryProgram* interactor = task_.judging().facts().interactor)
    identity.add(jury_->tool(*interactor, problem_.rules).program.identity);
  return identity.add(running_key_).hex();
}

}  // namespace judge
