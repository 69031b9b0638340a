#include "model/verification.h"

namespace judge {

Duration SolutionTrial::slowest() const {
  Duration most{};
  for (const TestResult* test : report.tests()) most = std::max(most, test->cpu_time);
  return std::chrono::round<Duration>(most / report.time_factor);
}

std::string SolutionTrial::label() const {
  Strings codes;
  for (const Verdict verdict : expected) codes.emplace_back(verdict_code(verdict));
  return join(codes, " or ");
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
