#include "author/verify.h"

#include <fmt/format.h>

#include "author/regen.h"
#include "author/verify_steps.h"
#include "base/parallel.h"
#include "compare/comparer.h"

namespace judge {
namespace {

// What is left can be judged, whatever else is wrong.
void drop_unusable_parts(Problem& problem) {
  const auto is_unreadable = [](const Path& file) { return access(file.c_str(), R_OK) != 0; };

  for (Group& group : problem.groups) {
    std::erase_if(group.tests, [&](const Test& test) {
      return is_unreadable(test.input) || (problem.needs_answers() && is_unreadable(test.answer));
    });
  }
}

Verdict reference_verdict_on(const Verification& found, const std::string& test) {
  if (found.solutions.empty()) return Verdict::kSkip;
  for (const TestResult* result : found.solutions.front().report.tests()) {
    if (result->name == test) return result->outcome.verdict;
  }
  return Verdict::kSkip;
}

void verify_freshness(const Examined& examined, Cache& cache) {
  const Problem& problem = examined.problem;
  const Changes changes =
      regenerate(problem, {.dry_run = true, .reruns_all = true, .validates = false}, cache,
                 examined.workshop, examined.progress);
  for (const std::string& name : changes.changed) {
    const auto shown = std::find_if(changes.answers.begin(), changes.answers.end(),
                                    [&](const ChangedAnswer& each) { return each.file == name; });
    const bool is_answer = !name.starts_with('.') && lower_extension(name) != ".in";
    const Diagnostic stale{
        problem.test_folder / name, 0,
        fmt::format("it is stale: not what the {} writes now{}; run `judge regen`",
                    is_answer ? "reference" : "generator",
                    shown != changes.answers.end() ? " (" + shown->message + ')' : "")};
    // An answer that is merely written another way gives the same verdicts.
    const bool is_harmless =
        is_answer &&
        reference_verdict_on(examined.found, Path(name).replace_extension()) == Verdict::kAC;
    examined.found.remarks.push_back({!is_harmless, stale});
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

}  // namespace

std::vector<std::pair<const Group*, const Test*>> Examined::tests() const {
  std::vector<std::pair<const Group*, const Test*>> all;
  for (const Group& group : problem.groups) {
    for (const Test& test : group.tests) all.emplace_back(&group, &test);
  }
  return all;
}

Blob Examined::read(const Path& file) const {
  return prepare_data(Blob::open(file), problem.comparison);
}

void Examined::ask_of_each_test(
    const std::function<std::string(const Group&, const Test&)>& fault_of, Path Test::*file) const {
  const auto all = tests();
  Strings faults(all.size());
  progress(Running{all.size()});
  parallel_for(all.size(), workshop.jobs, [&](std::size_t i) {
    faults[i] = fault_of(*all[i].first, *all[i].second);
    progress(Finished{all[i].second->name});
  });
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (!faults[i].empty()) found.error({all[i].second->*file, 0, faults[i]});
  }
}

Verification verify_problem(Problem problem, const Diagnostics& faults, Cache& cache,
                            Workshop& workshop, const Progress& progress) {
  Verification found{.problem = problem.id, .limits = problem.limits};
  for (const Diagnostic& fault : faults) found.error(fault);
  for (const Diagnostic& warning : problem.warnings) found.warn(warning);
  drop_unusable_parts(problem);
  const Examined examined{problem, workshop, progress, found};
  if (examined.tests().empty()) return found;
  const auto attempt = [&](const std::function<void(const Examined&)>& step) {
    try {
      step(examined);
    } catch (const InputError& error) {
      found.errors(error.diagnostics());
    }
  };
  for (const auto step : {verify_statements, verify_distinct, verify_inputs}) attempt(step);
  const auto is_unnamed = [](const std::optional<JuryProgram>& program) {
    return program && program->source.empty() && !program->is_built_in;
  };
  if (is_unnamed(problem.checker) || is_unnamed(problem.interactor)) return found;
  for (const auto step : {verify_checker, verify_solutions, verify_time_limit}) attempt(step);

  const auto lacks_generator = [](const Group& group) {
    return std::any_of(group.generate.begin(), group.generate.end(),
                       [](const GeneratorRule& rule) { return rule.generator.empty(); });
  };
  if (!problem.customs.is_kept_here || problem.reference.empty() || found.solutions.empty() ||
      std::any_of(problem.groups.begin(), problem.groups.end(), lacks_generator))
    return found;
  // A reference that cannot even finish has been reported, and writes no answers.
  const SolutionTrial& reference = found.solutions.front();
  if (reference.report.verdict == Verdict::kAC || reference.report.verdict == Verdict::kWA)
    attempt([&](const Examined& each) { verify_freshness(each, cache); });
  return found;
}

}  // namespace judge
