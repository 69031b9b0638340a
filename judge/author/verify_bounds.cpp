#include <fmt/format.h>

#include <set>

#include "author/input_survey.h"
#include "base/hash.h"

namespace judge {
namespace {

using Side = UnreachedBound::Side;

std::string first_few(Strings items, std::string_view separator) {
  constexpr std::size_t kMostNamed = 8;
  if (items.size() <= kMostNamed) return join(items, separator);
  const std::size_t more = items.size() - kMostNamed;
  items.resize(kMostNamed);
  return fmt::format("{} and {} more", join(items, separator), more);
}

std::vector<UnreachedBound> unreached_in(const BoundsLog& log, const ScoredPart& part) {
  std::vector<UnreachedBound> unreached;
  for (const Side side : {Side::kUpper, Side::kLower}) {
    for (const auto& [name, bounds] : log.variables) {
      const BoundsLog::Bound& bound = bounds[static_cast<int>(side)];
      if (!bound.is_reached) unreached.push_back({part.groups, name, side, bound.value});
    }
  }
  for (const auto& [name, is_met] : log.features) {
    if (!is_met) unreached.push_back({part.groups, name, Side::kFeature});
  }
  return unreached;
}

std::string describe_bound(const UnreachedBound& bound) {
  const std::string name = excerpt(bound.variable);
  if (bound.side == Side::kFeature) return fmt::format("the feature '{}'", name);
  return fmt::format("the {} bound of {}{}", bound.side == Side::kLower ? "lower" : "upper", name,
                     bound.value.empty() ? "" : " (" + excerpt(bound.value) + ')');
}

// The tests of the groups that it needs count too, where they fit its constraints.
BoundsLog bounds_of(const ScoredPart& part, InputSurvey& survey) {
  BoundsLog log;
  for (const auto* tests : {&part.tests, &part.required}) {
    for (const Inspection* each : survey.of(*tests, part.arguments)) {
      if (each->objection.empty()) log.add(each->bounds);
    }
    if (unreached_in(log, part).empty()) break;
  }
  return log;
}

std::vector<const Test*> legal_among(const std::vector<const Test*>& tests,
                                     const Strings& arguments, InputSurvey& survey) {
  const std::vector<const Inspection*> found = survey.of(tests, arguments);
  std::vector<const Test*> legal;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    if (found[i]->objection.empty()) legal.push_back(tests[i]);
  }
  return legal;
}

// Of the same input, under two lists of arguments.
bool has_tighter_bound(const BoundsLog& one, const BoundsLog& other) {
  const auto is_less = [](const BoundsLog::Bound& left, const BoundsLog::Bound& right) {
    const std::optional<double> first = parse_number(left.value);
    const std::optional<double> second = parse_number(right.value);
    return first && second && *first < *second;
  };
  return std::ranges::any_of(one.variables, [&](const auto& variable) {
    const auto theirs = other.variables.find(variable.first);
    return theirs != other.variables.end() && (is_less(theirs->second[0], variable.second[0]) ||
                                               is_less(variable.second[1], theirs->second[1]));
  });
}

// `shared` is a test that is legal in both.
bool is_stricter_somewhere(const ScoredPart& one, const ScoredPart& other, const Test& shared,
                           InputSurvey& survey) {
  return has_tighter_bound(survey.of(shared, one.arguments).bounds,
                           survey.of(shared, other.arguments).bounds) ||
         legal_among(other.tests, one.arguments, survey).size() < other.tests.size();
}

// Where each is stricter in some way, or neither is seen to be, the earlier is the easier. A
// package gives each group arguments even if its validator ignores them, so there it must be seen.
bool is_easier(const ScoredPart& one, const ScoredPart& other, const Test& shared,
               const Problem& problem, InputSurvey& survey) {
  const bool is_stricter = is_stricter_somewhere(one, other, shared, survey);
  if (is_stricter != is_stricter_somewhere(other, one, shared, survey)) return is_stricter;
  return &one < &other && (is_stricter || (!problem.is_package() && !one.arguments.empty()));
}

class OmissionFinder {
 public:
  OmissionFinder(const Examined& examined, InputSurvey& survey)
      : examined_(examined), survey_(survey) {}

  // Of the tests of `harder`.
  std::vector<const Test*> omitted_from(const ScoredPart& easier, const ScoredPart& harder) {
    if (easier.arguments == harder.arguments) return {};
    std::set<std::string> held;
    for (const Test* test : easier.required) held.insert(content_of(*test));
    std::vector<const Test*> outside = harder.own_tests;
    std::erase_if(outside, [&](const Test* test) {
      return held.contains(content_of(*test)) ||
             examined_.problem.validator_calls.contains(test->name);
    });
    std::vector<const Test*> fitting = legal_among(outside, easier.arguments, survey_);
    if (fitting.empty() || !is_easier(easier, harder, *fitting[0], examined_.problem, survey_))
      return {};
    return fitting;
  }

 private:
  const std::string& content_of(const Test& test) {
    std::string& hash = hashes_[&test];
    if (hash.empty()) hash = Hasher().add(examined_.read(test.input)).hex();
    return hash;
  }

  const Examined& examined_;
  InputSurvey& survey_;
  std::map<const Test*, std::string> hashes_;
};

Diagnostic at_part(const Problem& problem, const ScoredPart& part, const std::string& message) {
  return {problem.spec.empty() ? problem.folder : problem.spec, part.spec_line, message};
}

}  // namespace

void verify_bounds(const Examined& examined, InputSurvey& survey) {
  const Problem& problem = examined.problem;
  BoundsCoverage& coverage = examined.found.bounds;
  const std::vector<ScoredPart> parts = scored_parts(problem);
  if (parts.empty()) return coverage.gaps.push_back("there are only samples");
  std::set<std::string> variables;
  std::set<Path> telling;
  for (const ScoredPart& part : parts) {
    for (const Inspection* each : survey.of(part.tests, part.arguments))
      telling.insert(each->tell_bounds.begin(), each->tell_bounds.end());
    const BoundsLog log = bounds_of(part, survey);
    for (const auto& [name, bounds] : log.variables) variables.insert(name);
    Strings missed;
    for (const UnreachedBound& each : unreached_in(log, part)) {
      coverage.unreached.push_back(each);
      missed.push_back(describe_bound(each));
    }
    if (missed.empty()) continue;
    examined.found.warn(at_part(
        problem, part,
        fmt::format("no test of {} reaches {}; add a test that does, or tighten the validator",
                    part.name(), first_few(missed, ", "))));
  }
  coverage.variables.assign(variables.begin(), variables.end());
  for (const Path& validator : problem.validators) {
    if (telling.contains(validator)) continue;
    coverage.gaps.push_back(
        fmt::format("{} reads no named value through testlib or the present judgekit.h",
                    validator.filename().string()));
  }
}

void verify_easier_groups(const Examined& examined, InputSurvey& survey) {
  const std::vector<ScoredPart> parts = scored_parts(examined.problem);
  OmissionFinder finder(examined, survey);
  for (const ScoredPart& easier : parts) {
    if (!easier.is_all_or_nothing || easier.points == 0) continue;
    Strings names;
    for (const ScoredPart& harder : parts) {
      for (const Test* test : finder.omitted_from(easier, harder)) {
        examined.found.bounds.omitted.push_back({test->name, easier.groups});
        names.push_back(test->name);
      }
    }
    if (names.empty()) continue;
    const bool is_one = names.size() == 1;
    examined.found.warn(at_part(
        examined.problem, easier,
        fmt::format("{0} {1} the constraints of the easier {2} but {3} not in it, so a solution "
                    "can fail {4} and still earn that group's points; move {4} there, and have the "
                    "harder group include that one",
                    first_few(names, ", "), is_one ? "fits" : "fit", easier.name(),
                    is_one ? "is" : "are", is_one ? "it" : "them")));
  }
}

}  // namespace judge
