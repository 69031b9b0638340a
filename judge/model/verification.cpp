#include "model/verification.h"

namespace judge {

Duration SolutionTrial::slowest() const {
  Duration most{};
  for (const TestResult* test : unhindered.tests()) most = std::max(most, test->cpu_time);
  return std::chrono::round<Duration>(most / report.time_factor);
}

std::vector<Verdict> SolutionTrial::expected_in(const std::string& group) const {
  const auto label = std::ranges::find(expected_groups, group, &GroupLabel::group);
  return label == expected_groups.end() ? std::vector<Verdict>() : label->expected;
}

void Verification::errors(const Diagnostics& diagnostics) {
  for (const Diagnostic& each : diagnostics) {
    const auto is_same = [&](const Remark& remark) {
      return to_string(remark.diagnostic) == to_string(each);
    };
    if (std::none_of(remarks.begin(), remarks.end(), is_same)) error(each);
  }
}

std::size_t Verification::error_count() const {
  return std::count_if(remarks.begin(), remarks.end(),
                       [](const Remark& each) { return each.is_error; });
}

}  // namespace judge
