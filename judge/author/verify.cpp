#include "author/verify.h"

#include <fmt/format.h>

#include "author/regen.h"
#include "author/verify_steps.h"
#include "base/parallel.h"
#include "compare/comparer.h"
#include "model/transcript.h"
#include "package/load.h"
#include "package/test_contents.h"

namespace judge {
namespace {

// What is left can be judged, whatever else is wrong.
void drop_unusable_parts(Problem& problem) {
  Diagnostics malformed;
  check_test_contents(problem, malformed);
  const auto is_unreadable = [&](const Content& file) {
    if (std::ranges::count(malformed, file.path().string(), &Diagnostic::file) > 0) return true;
    return file.path().empty() ? file.empty() : access(file.path().c_str(), R_OK) != 0;
  };
  const bool needs_answers = problem.facts().needs_answers;
  for (Group* group : problem.all_groups()) {
    std::erase_if(group->tests, [&](const Test& test) {
      return is_unreadable(test.input) || (needs_answers && is_unreadable(test.answer));
    });
  }
}

Outcome reference_outcome_on(const Verification& found, const std::string& test) {
  if (found.solutions.empty()) return {};
  for (const TestResult* result : found.solutions.front().unhindered.tests()) {
    if (result->name == test) return result->outcome;
  }
  return {};
}

// A reference that cannot even finish has been reported, and writes no answers.
bool can_regenerate(const Problem& problem, const Verification& found) {
  const auto lacks_generator = [](const Group* group) {
    return std::ranges::any_of(group->generate,
                               [](const GeneratorRule& rule) { return rule.generator.empty(); });
  };
  return !problem.reference.empty() && !found.solutions.empty() &&
         std::ranges::none_of(problem.all_groups(), lacks_generator) &&
         contains(std::vector{Verdict::kAC, Verdict::kPC, Verdict::kWA},
                  found.solutions.front().report.verdict);
}

void verify_freshness(const Examined& examined) {
  const Problem& problem = examined.problem;
  if (!can_regenerate(problem, examined.found)) return;
  const Changes changes =
      regenerate(problem, {.dry_run = true, .reruns_all = true, .validates = false}, examined.cache,
                 examined.executor, examined.progress);
  for (const std::string& name : changes.changed) {
    const auto shown = std::find_if(changes.answers.begin(), changes.answers.end(),
                                    [&](const ChangedAnswer& each) { return each.file == name; });
    const bool is_answer = !name.starts_with('.') && lower_extension(name) != ".in";
    const Diagnostic stale{
        problem.test_folder / name, 0,
        fmt::format("it is stale: not what the {} writes now{}; run `judge regen`",
                    is_answer ? "reference" : "generator",
                    shown != changes.answers.end() ? " (" + shown->message + ')' : "")};
    if (name.ends_with(kTranscriptExtension)) {  // The statement shows it.
      examined.found.error(stale);
      continue;
    }
    const Outcome outcome =
        is_answer ? reference_outcome_on(examined.found, Path(name).replace_extension())
                  : Outcome();
    if (outcome.beats_answer) continue;  // which has been said
    // An answer that is merely written another way gives the same verdicts.
    examined.found.remarks.push_back({outcome.verdict != Verdict::kAC, stale});
  }
  // One that is missing has been told of with the statements.
  for (const Diagnostic& warning : changes.warnings) {
    if (warning.file.ends_with(kTranscriptExtension) && is_file(warning.file))
      examined.found.warn(warning);
  }
  for (const std::string& name : changes.created) {
    examined.found.remarks.push_back(
        {!name.starts_with('.'),
         {problem.test_folder / name, 0, "it is missing; run `judge regen`"}});
  }
  for (const std::string& name : changes.removed)
    examined.found.error({problem.test_folder / name, 0,
                          "it is stale: no rule generates it now; run `judge regen`"});
}

// In other formats an answer need not be a possible output, samples are added to the statement by
// the judge, and the time limit has rules of its own.
Policy policy_for(const Problem& problem) {
  if (problem.is_package()) {
    return {
        .reading_steps = {verify_statements, verify_distinct, verify_inputs, verify_given_inputs},
        .judging_steps = {verify_given_outputs, verify_solutions},
        .tries_reference = false,
        .judges_every_test = false,
        .has_only_solutions = false,
        .demands_sound_tests = false};
  }
  return {.reading_steps = {verify_constants, verify_statements, verify_samples, verify_distinct,
                            verify_inputs, verify_given_inputs, verify_numbers},
          .judging_steps = {verify_checker, verify_given_outputs, verify_all_are_labelled,
                            verify_solutions, verify_groups_differ, verify_time_limit,
                            verify_freshness},
          .missing_validator_cure = "; add one, and 'validator:' in spec.yaml"};
}

}  // namespace

std::vector<std::pair<const Group*, const Test*>> Examined::tests() const {
  std::vector<std::pair<const Group*, const Test*>> all;
  for (const Group* group : problem.all_groups()) {
    for (const Test& test : group->tests) all.emplace_back(group, &test);
  }
  return all;
}

Blob Examined::read(const Content& file) const {
  return prepare_data(file.open(), problem.rules.comparison);
}

void Examined::ask_of_each_test(
    const std::function<std::string(const Group&, const Test&)>& fault_of,
    Content Test::*file) const {
  const auto all = tests();
  Strings faults(all.size());
  progress(Running{all.size()});
  parallel_for(all.size(), executor.jobs, [&](std::size_t i) {
    faults[i] = fault_of(*all[i].first, *all[i].second);
    progress(Finished{all[i].second->name});
  });
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (!faults[i].empty()) found.error({(all[i].second->*file).path(), 0, faults[i]});
  }
}

Verification verify_problem(Problem problem, const Diagnostics& faults, Cache& cache,
                            const Executor& executor, const Progress& progress) {
  Verification found{.problem = problem.id, .limits = problem.rules.limits};
  for (const Diagnostic& fault : faults) found.error(fault);
  for (const Diagnostic& warning : problem.warnings) found.warn(warning);
  drop_unusable_parts(problem);
  const Policy policy = policy_for(problem);
  const Examined examined{problem, policy, cache, executor, progress, found};
  if (examined.tests().empty()) return found;
  const auto attempt = [&](Step step) {
    try {
      step(examined);
    } catch (const InputError& error) {
      found.errors(error.diagnostics());
    }
  };
  std::ranges::for_each(policy.reading_steps, attempt);
  const auto is_unnamed = [](const JuryProgram* program) {
    return program->source.empty() && !program->is_built_in;
  };
  if (std::ranges::none_of(problem.programs(), is_unnamed))
    std::ranges::for_each(policy.judging_steps, attempt);
  require_undamaged(problem);
  return found;
}

}  // namespace judge
