#include "author/validator.h"

#include <fmt/format.h>

#include "author/tool_runs.h"
#include "model/packed_values.h"

namespace judge {
namespace {

constexpr const char* kBoundsLogName = "judge-bounds.log";

void add_logged_bounds(const RunResult& run, const Path& validator, Inspection& found) {
  const auto file = run.collected.find(kBoundsLogName);
  if (file == run.collected.end()) return;
  const BoundsLog log = parse_bounds_log(file->second.slice(0, kMiB).text());
  if (!log.variables.empty() || !log.features.empty()) found.tell_bounds.push_back(validator);
  found.bounds.add(log);
}

}  // namespace

Validator::Validator(const Problem& problem, const Executor& executor)
    : problem_(problem), runner_(executor.runner), gate_(executor.gate) {
  for (const Path& source : problem.validators) {
    programs_.push_back(executor.compiler.build_or_throw(
        with_bounds_log(load_tool(source, problem, executor.libraries)), Role::kTool));
  }
}

std::string Validator::identity() const {
  std::string all;
  for (const Program& program : programs_) all += program.identity;
  return all;
}

std::string Validator::objection(const Strings& arguments, const Blob& input) const {
  return run(arguments, {}, input, false).objection;
}

std::string Validator::objection(const Group& group, const Test& test, const Blob& input) const {
  return run(group.validator_args, test, input, false).objection;
}

Inspection Validator::inspect(const Strings& arguments, const Test& test, const Blob& input) const {
  return run(arguments, test, input, true);
}

Inspection Validator::run(const Strings& arguments, const Test& test, const Blob& input,
                          bool asks_bounds) const {
  try {
    if (const Signature* function = problem_.facts().function) pack_arguments(input, *function);
  } catch (const InputError& error) {
    return {error.what()};
  }
  const auto tests_call = problem_.validator_calls.find(test.name);
  const ValidatorCall call =
      tests_call != problem_.validator_calls.end() ? tests_call->second : ValidatorCall{arguments};
  FileSet files;
  for (const auto& [name, content] : problem_.rules_for(test).extras.files)
    files[name] = content.open();
  Inspection found;
  for (std::size_t i = 0; i < programs_.size(); ++i) {
    const Program& program = programs_[i];
    const auto own = call.by_validator.find(problem_.validators[i].stem());
    RunRequest request = program.request(
        setter_limits(), own != call.by_validator.end() ? own->second : call.arguments);
    request.files = files;
    request.files.insert(program.data_files.begin(), program.data_files.end());
    request.limits.folder_bytes += total_size(request.files);
    request.input = input;
    request.output_to_errors = true;
    if (asks_bounds) {
      request.environment.push_back(fmt::format("{}={}", kBoundsLogVariable, kBoundsLogName));
      request.collect = {kBoundsLogName};
    }
    const auto pass = gate_.together();
    const RunResult ended = runner_.run(request);
    if (!ended.exited() || ended.exit_code != problem_.legal_exit_code) {
      return {fmt::format("the validator {} refuses this input: it {}",
                          program.source->origin.filename().string(), describe_tool_failure(ended)),
              ended.stop != Stop::kNone || ended.was_killed()};
    }
    add_logged_bounds(ended, problem_.validators[i], found);
  }
  return found;
}

std::vector<const Group*> validating_groups(const Problem& problem, const Group& home) {
  std::vector<const Group*> found = {&home};
  Strings holders = {home.name};
  const auto brings_it = [&](const std::string& included) {
    return std::ranges::any_of(holders, [&](const std::string& holder) {
      return (holder + '/').starts_with(included + '/');
    });
  };
  for (const Group* group : problem.all_groups()) {
    if (std::ranges::none_of(group->includes, brings_it)) continue;
    holders.push_back(group->name);
    if (std::ranges::count(found, group->validator_args, &Group::validator_args) == 0)
      found.push_back(group);
  }
  return found;
}

std::string as_included_in(const Group& group, const Group& home) {
  return &group == &home ? "" : fmt::format(" (for group '{}', which includes it)", group.name);
}

}  // namespace judge
