#include "report/bounds_report.h"

#include <fmt/format.h>

#include "report/json_values.h"

namespace judge {

std::string describe_coverage(const BoundsCoverage& coverage) {
  constexpr std::size_t kLongestList = 200;
  const std::string gaps = excerpt(join(coverage.gaps, "; "), 2 * kLongestList);
  if (coverage.variables.empty()) return gaps.empty() ? "" : "Bounds were not checked, as " + gaps;
  return fmt::format("Bounds were checked for {}{}",
                     excerpt(join(coverage.variables, ", "), kLongestList),
                     gaps.empty() ? "" : " only, as " + gaps);
}

json::object coverage_object(const BoundsCoverage& coverage) {
  const auto bound_object = [](const UnreachedBound& bound) {
    constexpr const char* kSides[] = {"lower", "upper", "feature"};
    return json::object{{"groups", array_of(bound.groups, json_text)},
                        {"variable", json_text(bound.variable)},
                        {"side", kSides[static_cast<int>(bound.side)]},
                        {"value", bound.value.empty() ? json::value() : json_text(bound.value)}};
  };
  const auto test_object = [](const OmittedTest& omitted) {
    return json::object{{"test", json_text(omitted.test)},
                        {"groups", array_of(omitted.groups, json_text)}};
  };
  return {{"checked", array_of(coverage.variables, json_text)},
          {"unchecked_because", array_of(coverage.gaps, json_text)},
          {"unreached", array_of(coverage.unreached, bound_object)},
          {"fit_easier_groups", array_of(coverage.omitted, test_object)}};
}

}  // namespace judge
