#include "author/setter_tools.h"

#include <fmt/format.h>

#include "base/limits.h"
#include "sandbox/endings.h"

namespace judge {
namespace {

RunLimits setter_limits() {
  return tool_limits(limits::kGeneratorTime, limits::kToolMemory, limits::kGeneratedBytes);
}

std::string said(const RunResult& run) {
  const std::string_view text = trim(run.errors);
  return text.empty() ? "" : fmt::format(", saying: {}", excerpt(text, 400));
}

}  // namespace

Strings generator_arguments(const GeneratorRule& rule, std::uint64_t seed) {
  Strings arguments = rule.args;
  for (std::string& each : arguments) each = replace_all(each, "{seed}", std::to_string(seed));
  return arguments;
}

SetterTools::SetterTools(const Problem& problem, Workshop& workshop, const Progress& progress)
    : problem_(problem), runner_(workshop.runner), jury_(build_jury(problem, workshop)) {
  const auto add_tool = [&](const Path& source) {
    if (source.empty() || tools_.contains(source)) return;
    progress(Compiling{source});
    tools_[source] = build_tool(source, problem, workshop);
  };
  for (const Group& group : problem.groups) {
    for (const GeneratorRule& rule : group.generate) add_tool(rule.generator);
  }
  add_tool(problem.validator);
  progress(Compiling{problem.reference});
  reference_ = workshop.compiler.build_or_throw(
      load_solution(problem.reference, problem, workshop.languages,
                    {.home = problem.reference_folder, .header_folders = workshop.header_folders}),
      Role::kSubmission);
  solution_.emplace(problem, reference_, jury_, runner_, workshop.gate, workshop.jobs > 1);
}

Blob SetterTools::generate(const GeneratorRule& rule, std::uint64_t seed) {
  const Strings arguments = generator_arguments(rule, seed);
  const auto pass = solution_->gate().together();
  const RunResult run = runner_.run(tools_.at(rule.generator).request(setter_limits(), arguments));
  if (run.succeeded()) return run.output;
  throw InputError(
      rule.generator,
      fmt::format("given the arguments '{}', the generator {}{}; correct it or its "
                  "'args:' in the spec",
                  join(arguments, " "), describe_ending(run, setter_limits()), said(run)));
}

void SetterTools::validate(const Group& group, const std::string& origin, const Blob& input) {
  if (problem_.validator.empty()) return;
  RunRequest request = tools_.at(problem_.validator).request(setter_limits(), group.validator_args);
  request.input = input;
  request.output_to_errors = true;
  const auto pass = solution_->gate().together();
  const RunResult run = runner_.run(request);
  if (run.succeeded()) return;
  throw InputError(origin,
                   fmt::format("the validator {} refuses this input: it {}{}; correct the input, "
                               "its generator or the validator",
                               problem_.validator.filename().string(),
                               describe_ending(run, setter_limits()), said(run)));
}

std::optional<Blob> SetterTools::answer(const std::string& test, const Blob& input,
                                        const Blob& old_answer) {
  const Attempt attempt = solution_->attempt(input, old_answer, 0);
  if (!attempt.outcome) return attempt.output;
  const Outcome& outcome = *attempt.outcome;
  if (outcome.verdict == Verdict::kAC) return std::nullopt;
  throw InputError(
      problem_.reference,
      fmt::format("the reference gets {} on test {} ({}); correct it, the input or the "
                  "limits",
                  verdict_code(outcome.verdict), test, outcome.message));
}

}  // namespace judge
