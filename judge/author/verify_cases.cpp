// Inputs and outputs that try the setter's validator and checker.
#include <fmt/format.h>

#include "author/validator.h"
#include "author/verify_steps.h"
#include "engine/evaluate.h"
#include "model/labels.h"
#include "model/points.h"

namespace judge {
namespace {

using enum ValidationCase::Purpose;

Diagnostic remark_on(const ValidationCase& tried, std::string message) {
  return {tried.place.file, tried.place.line, std::move(message)};
}

// What a spec gives as text may use its constants.
Content with_constants(const Problem& problem, const Content& file) {
  if (file.empty() || !file.path().empty()) return file;
  return Content::of(Blob::of(problem.sources.with_constants(file.open().text())));
}

// One for each way in which the validator is called.
std::vector<const Group*> groups_for(const ValidationCase& tried, const Problem& problem) {
  std::vector<const Group*> found;
  Strings names;
  for (const Group* group : problem.all_groups()) {
    names.push_back(group->name);
    if (group->name == tried.group) return {group};
    if (group->groups.empty() &&
        std::ranges::count(found, group->validator_args, &Group::validator_args) == 0)
      found.push_back(group);
  }
  if (tried.group.empty()) return found;
  throw InputError({remark_on(tried, fmt::format("there is no group '{}'; {}", excerpt(tried.group),
                                                 suggest(tried.group, names)))});
}

// It is cleaned as a test is, so that it is not refused merely for how it was saved.
void try_refusal(const Examined& examined, const Validator& validator,
                 const ValidationCase& tried) {
  const Problem& problem = examined.problem;
  const Blob input = examined.read(with_constants(problem, tried.test.input));
  const std::vector<const Group*> groups = groups_for(tried, problem);
  const std::string message = problem.sources.with_constants(tried.message);
  for (const Group* group : groups) {
    const Inspection found = validator.inspect(group->validator_args, tried.test, input);
    const std::string& objection = found.objection;
    if (found.was_stopped) {
      throw InputError({remark_on(
          tried,
          "the validator must end by itself on this input; correct it. As it is, " + objection)});
    }
    if (objection.empty()) {
      throw InputError({remark_on(
          tried, groups.size() == 1
                     ? "the validator accepts this input, which it must refuse; correct one of them"
                     : fmt::format("the validator accepts this input for group '{}', but must "
                                   "refuse it; correct one of them, or name its 'group:'",
                                   group->name))});
    }
    if (!mentions(objection, message)) {
      throw InputError({remark_on(
          tried, fmt::format("the validator must say '{}', but {}", excerpt(message), objection))});
    }
  }
}

void try_packages_input(const Examined& examined, const Validator& validator,
                        const ValidationCase& tried) {
  const Test& test = tried.test;
  if (tried.purpose != kInvalidInput) {
    const std::string objection = validator.objection({}, test, examined.read(test.input));
    if (!objection.empty()) examined.found.error({test.input.path(), 0, objection});
  } else if (validator.objection({}, test, test.input.open()).empty()) {
    examined.found.remarks.push_back({!examined.problem.has_unrun_validators,
                                      remark_on(tried,
                                                "this input is meant to be invalid, but every "
                                                "validator that runs accepts it; correct one or "
                                                "the other")});
  }
}

// With the input and the answer of the problem's test, if it names one.
TestCase open_case(const Examined& examined, const ValidationCase& tried) {
  const Problem& problem = examined.problem;
  if (problem.is_package()) {
    if (is_file(tried.output.path()) && !tried.test.answer.empty())
      return open_test(problem, tried.test, 0);
    throw InputError(tried.test.input.path(), "it needs a .ans and a .out file; add them");
  }
  Test test{.input = with_constants(problem, tried.test.input),
            .keeps_answer = problem.kept_answers == Strings{"*"}};
  double points = 1;
  Strings names;
  for (const auto& [group, each] : examined.tests()) {
    names.push_back(each->name);
    if (each->name != tried.test.name) continue;
    test = *each;
    points = Points(problem).of_test(*group);
  }
  if (test.input.empty()) {
    throw InputError(
        {remark_on(tried, fmt::format("there is no test '{}'; {}", excerpt(tried.test.name),
                                      suggest(tried.test.name, names)))});
  }
  if (!tried.test.answer.empty()) test.answer = with_constants(problem, tried.test.answer);
  return open_test(problem, test, points);
}

// How the outcome falls short of what the case asks, or "".
std::string unmet_case(const ValidationCase& tried, const Outcome& outcome) {
  constexpr double kRounding = 5e-5;
  const bool is_valid = tried.purpose == kValidOutput;
  const std::string got = fmt::format("{}{}", verdict_code(outcome.verdict),
                                      outcome.message.empty() ? "" : " (" + outcome.message + ')');
  if (tried.expected.empty() && outcome.verdict != (is_valid ? Verdict::kAC : Verdict::kWA))
    return fmt::format("is meant to be {}, but gets {}", is_valid ? "valid" : "invalid", got);
  if (!tried.expected.empty() && !contains(tried.expected, outcome.verdict))
    return fmt::format("must get {}, but gets {}", codes_of(tried.expected), got);
  const double share = outcome.verdict == Verdict::kAC ? 1 : outcome.partial_credit;
  if (tried.share && std::abs(share - *tried.share) > kRounding)
    return fmt::format("must earn a share of {:g}, but earns {:g}", *tried.share, share);
  if (!mentions(outcome.message, tried.message))
    return fmt::format("must be told '{}', but gets {}", excerpt(tried.message), got);
  return "";
}

bool judges_single_outputs(const Problem& problem) {
  const KindFacts kind = problem.facts();
  if (std::holds_alternative<kinds::MultiPass>(problem.kind)) return false;
  return kind.checker != nullptr || (kind.interactor == nullptr && kind.function == nullptr);
}

}  // namespace

void verify_given_inputs(const Examined& examined) {
  const Problem& problem = examined.problem;
  if (problem.validation_cases.empty() || (problem.is_package() && problem.validators.empty()))
    return;
  const Validator validator(problem, examined.executor);
  for (const ValidationCase& tried : problem.validation_cases) try {
      if (problem.is_package()) {
        try_packages_input(examined, validator, tried);
      } else if (tried.purpose == kInvalidInput) {
        if (!validator.exists() && problem.facts().function == nullptr)
          throw InputError(problem.spec, "'validator_tests' needs a validator; add 'validator:'");
        try_refusal(examined, validator, tried);
      }
      if (tried.purpose == kInvalidInput) ++examined.found.validator_tests;
    } catch (const InputError& error) {
      examined.found.errors(error.diagnostics());
    }
}

void verify_given_outputs(const Examined& examined) {
  const Problem& problem = examined.problem;
  std::optional<Jury> jury;
  for (const ValidationCase& tried : problem.validation_cases) {
    if (tried.purpose == kInvalidInput) continue;
    if (!judges_single_outputs(problem)) {
      examined.found.warn(
          remark_on(tried, "it is not tried, as this problem judges no single output"));
      continue;
    }
    if (!jury) jury.emplace(make_task(problem, examined.executor.libraries), examined.executor);
    try {
      const TestCase test = open_case(examined, tried);
      const Blob output = with_constants(problem, tried.output).open();
      const std::string unmet = unmet_case(tried, judge_file(*jury, test, output).outcome);
      ++examined.found.checker_tests;
      if (unmet.empty()) continue;
      examined.found.error(
          remark_on(tried, fmt::format("this output {}; correct it or the checker", unmet)));
    } catch (const InputError& error) {
      examined.found.errors(error.diagnostics());
    }
  }
}

}  // namespace judge
