#include "base/clock.h"

#include <fmt/format.h>

#include <ctime>

#include "base/error.h"
#include "base/text.h"
#include "base/units.h"

namespace judge {
namespace {

using std::chrono::floor;
using std::chrono::seconds;

std::time_t whole_seconds(Instant instant) {
  return floor<seconds>(instant).time_since_epoch().count();
}

std::string date_and_time(const std::tm& parts) {
  return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}", parts.tm_year + 1900, parts.tm_mon + 1,
                     parts.tm_mday, parts.tm_hour, parts.tm_min, parts.tm_sec);
}

// Moves `rest` past the pattern, if that comes next.
bool take(const char*& rest, const char* pattern, std::tm& parts) {
  std::tm read = parts;
  const char* end = strptime(rest, pattern, &read);
  if (end == nullptr) return false;
  rest = end;
  parts = read;
  return true;
}

std::optional<Instant> read_instant(const std::string& text) {
  const std::time_t today = whole_seconds(now());
  std::tm parts = {};
  localtime_r(&today, &parts);
  parts.tm_sec = 0;
  const char* rest = text.c_str();
  if (take(rest, "%Y-%m-%d", parts) || take(rest, "%Y/%m/%d", parts)) take(rest, "T", parts);
  if (!take(rest, " %H:%M", parts)) return std::nullopt;
  Span fraction{};
  if (take(rest, ":%S", parts) && take(rest, ".", parts)) {
    for (int worth = 100; is_digit(*rest); worth /= 10) fraction += Span((*rest++ - '0') * worth);
  }
  const bool has_zone = take(rest, " %z", parts);
  const std::chrono::year_month_day date =
      std::chrono::year(parts.tm_year + 1900) / (parts.tm_mon + 1) / parts.tm_mday;
  constexpr int kLastYear = 2900;  // with room for the duration, in the API's four digits
  if (*rest != '\0' || !date.ok() || parts.tm_year < 70 || parts.tm_year + 1900 > kLastYear) {
    return std::nullopt;
  }
  const long offset = parts.tm_gmtoff;
  parts.tm_isdst = -1;
  return Instant(seconds(has_zone ? timegm(&parts) - offset : std::mktime(&parts))) + fraction;
}

}  // namespace

Instant now() {
  return floor<Span>(std::chrono::system_clock::now());
}

Instant parse_instant(std::string_view text) {
  if (const auto instant = read_instant(replace_all(trim(text), "\uFF1A", ":"))) return *instant;
  throw InputError(
      fmt::format("'{}' is not a date and time; write it like 14:30, \"2026-03-01 14:30\" or "
                  "2026-03-01T14:30:00+08:00",
                  excerpt(text)));
}

std::string format_utc(Instant instant) {
  const std::time_t time = whole_seconds(instant);
  std::tm parts = {};
  gmtime_r(&time, &parts);
  return fmt::format("{}.{:03}Z", date_and_time(parts),
                     (instant - floor<seconds>(instant)).count());
}

std::string format_local(Instant instant) {
  const std::time_t time = whole_seconds(instant);
  std::tm parts = {};
  localtime_r(&time, &parts);
  const auto milliseconds = (instant - floor<seconds>(instant)).count();
  const long minutes = std::labs(parts.tm_gmtoff) / 60;
  return fmt::format("{}{}{}{:02}:{:02}", date_and_time(parts),
                     milliseconds == 0 ? "" : fmt::format(".{:03}", milliseconds),
                     parts.tm_gmtoff < 0 ? '-' : '+', minutes / 60, minutes % 60);
}

std::string format_relative(Span span) {
  const std::chrono::hh_mm_ss parts(span);
  return fmt::format("{}{}:{:02}:{:02}.{:03}", parts.is_negative() ? "-" : "",
                     parts.hours().count(), parts.minutes().count(), parts.seconds().count(),
                     parts.subseconds().count());
}

std::string format_span(Span span) {
  if (span == Span()) return "0";
  for (const auto& [unit, size] : {std::pair("h", 3'600'000), {"m", 60'000}, {"s", 1000}}) {
    if (span.count() % size == 0) return fmt::format("{}{}", span.count() / size, unit);
  }
  return fmt::format("{}ms", span.count());
}

}  // namespace judge
