#include <fmt/format.h>

#include "author/input_survey.h"
#include "base/hash.h"
#include "base/limits.h"
#include "compare/loose_modes.h"

namespace judge {
namespace {

struct Damage {
  std::string what;
  std::string input;
};

std::vector<Damage> damaged_copies(const std::string& input) {
  std::vector<Damage> copies = {{"an empty file", ""},
                                {"a line of junk after the end", input + "@junk@ @junk@\n"},
                                {"control characters at the start", "\x01\x02" + input}};
  const std::string_view body = trim(input);
  if (const std::size_t last = body.find_last_of(" \n"); last != std::string_view::npos) {
    copies.push_back({"its last value missing", std::string(body.substr(0, last)) + '\n'});
  }
  const std::size_t length = std::find_if(body.begin(), body.end(), is_space) - body.begin();
  if (parse_number(body.substr(0, length))) {
    const std::string rest = std::string(body.substr(length)) + '\n';
    copies.push_back({"a word for its first number", "junk" + rest});
    copies.push_back({"a first number of minus 20 digits", "-99999999999999999999" + rest});
  }
  std::erase_if(copies, [&](const Damage& each) { return each.input == input; });
  return copies;
}

// Some damage may be legal in some problem, but not all of it.
void try_damage(const Examined& examined, const Validator& validator, const Group& group,
                const Test& test) {
  const std::vector<Damage> copies = damaged_copies(examined.read(test.input).text());
  Strings accepted;
  for (const Damage& each : copies) {
    if (validator.objection(group, test, Blob::of(each.input)).empty())
      accepted.push_back(each.what);
  }
  if (accepted.empty()) return;
  examined.found.remarks.push_back(
      {accepted.size() == copies.size() && examined.policy.demands_sound_tests,
       {examined.problem.validators.front(), 0,
        fmt::format("the validator accepts damaged copies of {}.in: {}; make it read strictly, up "
                    "to the end of the file",
                    test.name, join(accepted, "; "))}});
}

// A teacher's few inputs, all typed in, need no program to check them.
bool is_exercise(const Problem& problem) {
  const CompareMode mode = problem.rules.comparison.mode;
  const auto is_typed_in = [](const Group* group) { return group->generate.empty(); };
  return problem.facts().function != nullptr ||
         ((mode == CompareMode::kNumbers || mode == CompareMode::kPattern) &&
          std::ranges::all_of(problem.all_groups(), is_typed_in));
}

}  // namespace

void verify_inputs(const Examined& examined) {
  if (examined.problem.validators.empty()) {
    if (is_exercise(examined.problem)) return;
    return examined.found.warn(
        {examined.problem.folder, 0,
         "there is no validator, so nothing shows that the inputs are legal" +
             examined.policy.missing_validator_cure});
  }
  examined.progress(Compiling{examined.problem.validators.front()});
  const Validator validator(examined.problem, examined.executor);
  InputSurvey survey(examined, validator);
  const std::size_t earlier_errors = examined.found.error_count();
  examined.ask_of_each_test(
      [&](const Group& group, const Test& test) {
        for (const Group* each : validating_groups(examined.problem, group)) {
          const std::string& objection = survey.of(test, each->validator_args).objection;
          if (!objection.empty()) return objection + as_included_in(*each, group);
        }
        return std::string();
      },
      &Test::input);
  if (examined.found.error_count() == earlier_errors) {
    verify_bounds(examined, survey);
    verify_easier_groups(examined, survey);
  } else {
    examined.found.bounds.gaps.emplace_back("some inputs are not legal");
  }
  for (const auto& [group, test] : examined.tests()) {
    const Blob input = examined.read(test->input);
    if (input.size() > limits::kShrunkBytes ||
        !survey.of(*test, group->validator_args).objection.empty())
      continue;
    return try_damage(examined, validator, *group, *test);
  }
}

void verify_numbers(const Examined& examined) {
  if (examined.problem.rules.comparison.mode != CompareMode::kNumbers) return;
  for (const auto& [group, test] : examined.tests()) {
    if (!has_only_words(examined.read(test->answer))) continue;
    return examined.found.warn(
        {test->answer.path(), 0,
         "this answer has no number, so its words are compared, and a prompt fails it; use "
         "'compare: pattern' to leave the wording free"});
  }
}

// Subtasks often share a test on purpose, so between groups it is only a warning.
void verify_distinct(const Examined& examined) {
  std::map<std::string, std::pair<const Group*, const Test*>> seen;
  for (const auto& [group, test] : examined.tests()) {
    const bool answer_is_input =
        examined.problem.facts().interactor != nullptr && !test->answer.empty();
    auto& last = seen[Hasher()
                          .add(examined.read(test->input))
                          .add(answer_is_input ? examined.read(test->answer) : Blob())
                          .hex()];
    if (last.second != nullptr && (last.first == group || examined.policy.demands_sound_tests)) {
      examined.found.remarks.push_back(
          {last.first == group && examined.policy.demands_sound_tests,
           {test->input.path(), 0,
            fmt::format("it is a duplicate of {}.in; remove or change one", last.second->name)}});
    }
    last = {group, test};
  }
}

}  // namespace judge
