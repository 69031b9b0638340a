#include "author/setter_tools.h"

#include <fmt/format.h>

#include "author/tool_runs.h"
#include "base/hash.h"
#include "base/parallel.h"

namespace judge {

Strings generator_arguments(const GeneratorRule& rule, std::uint64_t seed) {
  Strings arguments = rule.args;
  for (std::string& each : arguments) each = replace_all(each, "{seed}", std::to_string(seed));
  return arguments;
}

Source load_setters_solution(const Path& path, const Problem& problem, const Workshop& workshop,
                             const std::string& language, const std::string& entry) {
  const bool is_at_home = is_within(real_path(path), real_path(problem.reference_folder));
  SourceOptions options = setters_options(
      problem, is_at_home ? problem.reference_folder : real_path(path).parent_path(), workshop);
  options.language = language;
  options.entry = entry;
  return load_solution(path, problem, workshop.languages, options);
}

SetterTools::SetterTools(const Problem& problem, const std::set<Path>& generators,
                         Workshop& workshop, const Progress& progress)
    : problem_(problem), runner_(workshop.runner) {
  std::vector<std::function<void()>> builds = {[&] { jury_ = build_jury(problem, workshop); }};
  for (const Path& source : generators) {
    builds.emplace_back([&, source, &program = generators_[source]] {
      program = build_tool(source, problem, workshop);
    });
  }
  builds.emplace_back([&] { validator_.emplace(problem, workshop); });
  builds.emplace_back([&] {
    reference_ = workshop.compiler.build_or_throw(
        load_setters_solution(problem.reference, problem, workshop), Role::kSubmission);
  });
  progress(Compiling{problem.id + "'s programs"});
  parallel_for(builds.size(), workshop.jobs, [&](std::size_t i) { builds[i](); });
  solution_.emplace(problem, reference_, jury_, runner_, workshop.gate, workshop.jobs > 1);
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
    throw InputError(origin, objection + "; correct the input, its generator or the validator");
}

std::optional<Blob> SetterTools::answer(const std::string& what, const Blob& input,
                                        const Blob& old_answer) {
  const Attempt attempt = solution_->attempt(input, old_answer, 0);
  if (!attempt.outcome) return attempt.output;
  const Outcome& outcome = *attempt.outcome;
  if (outcome.verdict == Verdict::kAC) return std::nullopt;
  throw InputError(
      problem_.reference,
      fmt::format("the reference gets {} on {} ({}); correct it, the input or the limits",
                  verdict_code(outcome.verdict), what, outcome.message));
}

std::string SetterTools::answers_identity() const {
  const Limits& limits = solution_->limits();
  Hasher identity;
  identity.add(reference_.identity).add(problem_.input_file).add(problem_.output_file);
  identity.add(fmt::format("{} {} {} {}", limits.time.count(), limits.memory_bytes,
                           limits.output_bytes, jury_.checker.has_value()));
  if (jury_.interactor)
    identity.add(jury_.interactor->program.identity)
        .add(std::to_string(static_cast<int>(jury_.interactor->protocol)));
  return identity.hex();
}

}  // namespace judge
