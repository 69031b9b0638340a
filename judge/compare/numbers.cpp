#include "compare/numbers.h"

#include <boost/multiprecision/cpp_dec_float.hpp>
#include <cmath>
#include <cstdlib>
#include <limits>

namespace judge {
namespace {

// By how much the tolerance is missed, in units of the error that rounding alone can cause.
template <typename Real>
Real excess(const Real& output, const Real& answer, const Comparison& rules) {
  using std::abs;
  const Real allowed = std::max<Real>(rules.absolute_tolerance.value_or(0),
                                      rules.relative_tolerance.value_or(0) * abs(answer));
  const Real rounding =
      std::max<Real>(abs(output), abs(answer)) * std::numeric_limits<Real>::epsilon() +
      allowed * std::numeric_limits<double>::epsilon() + std::numeric_limits<double>::min();
  return (abs(output - answer) - allowed) / rounding;
}

std::optional<long double> parse_precisely(std::string_view token) {
  // strtold would also take hexadecimal, "inf" and "nan".
  if (token.find_first_not_of("0123456789+-.eE") != std::string_view::npos) return std::nullopt;
  const std::string text(token);
  char* end = nullptr;
  const long double value = std::strtold(text.c_str(), &end);
  if (text.empty() || *end != '\0' || !std::isfinite(value)) return std::nullopt;
  return value;
}

}  // namespace

bool within_tolerance(std::string_view output, std::string_view answer, const Comparison& rules) {
  constexpr double kClearMargin = 4;
  const std::optional<double> got = parse_number(output);
  const std::optional<double> expected = parse_number(answer);
  if (got && expected) {
    const double missed_by = excess(*got, *expected, rules);
    if (std::abs(missed_by) > kClearMargin) return missed_by < 0;
  }
  // At the very edge, as 0.3 is for 0.2 within 0.1, or beyond what a double can hold.
  const std::optional<long double> exact_got = parse_precisely(output);
  const std::optional<long double> exact_expected = parse_precisely(answer);
  if (!exact_got || !exact_expected || excess(*exact_got, *exact_expected, rules) > 1) return false;
  constexpr long double kHidesSmallErrors = 1e9;
  if (std::min(std::abs(*exact_got), std::abs(*exact_expected)) < kHidesSmallErrors) return true;
  using Wide = boost::multiprecision::number<boost::multiprecision::cpp_dec_float<100>,
                                             boost::multiprecision::et_off>;
  return excess(Wide(std::string(output)), Wide(std::string(answer)), rules) <= 1;
}

}  // namespace judge
