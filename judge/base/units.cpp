#include "base/units.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <initializer_list>

#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"

namespace judge {
namespace {

struct Unit {
  std::initializer_list<std::string_view> names;
  double scale;
};

// Far above every limit, and far below where an integer would overflow.
constexpr double kLargestAmount = 1e18;

std::optional<double> parse_quantity(std::string_view text, std::initializer_list<Unit> units) {
  text = trim(text);
  const std::size_t unit_start = text.find_last_of("0123456789.") + 1;
  const std::optional<double> number = parse_number(text.substr(0, unit_start));
  if (!number || *number < 0) return std::nullopt;
  const std::string name = to_lower(trim(text.substr(unit_start)));
  for (const Unit& unit : units) {
    if (contains(unit.names, name)) return std::min(*number * unit.scale, kLargestAmount);
  }
  return std::nullopt;
}

std::uint64_t parse_size_limit(std::string_view text, std::uint64_t least, std::uint64_t most) {
  const std::uint64_t bytes = parse_size(text);
  if (bytes >= least && bytes <= most) return bytes;
  const std::optional<double> bare = parse_number(trim(text));
  if (bare && bytes > most && *bare <= static_cast<double>(most)) {
    const bool looks_like_bytes = *bare * kKiB > static_cast<double>(most);
    throw InputError(
        fmt::format("a bare number means MiB, and {0} MiB is more than the {1} allowed; "
                    "did you mean {0}{2}?",
                    trim(text), format_size(most), looks_like_bytes ? "B" : "KiB"));
  }
  throw InputError(fmt::format("'{}' is out of range; give a size from {} to {}", excerpt(text),
                               format_size(least), format_size(most)));
}

std::string with_unit(double amount, int decimals, std::string_view unit) {
  const double scale = std::pow(10, decimals);
  return fmt::format("{} {}", std::round(amount * scale) / scale, unit);
}

}  // namespace

std::optional<double> parse_number(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error != std::errc() || end != text.end() || !std::isfinite(value)) return std::nullopt;
  return value;
}

Duration parse_duration(std::string_view text) {
  const auto microseconds =
      parse_quantity(text, {{{"ms", "msec", "milliseconds"}, 1e3},
                            {{"", "s", "sec", "secs", "second", "seconds"}, 1e6},
                            {{"m", "min", "mins", "minute", "minutes"}, 60e6},
                            {{"h", "hour", "hours"}, 3600e6}});
  if (!microseconds) {
    throw InputError(
        fmt::format("'{}' is not a time; write it like 500ms, 1.5s, 90m or 2h", excerpt(text)));
  }
  return Duration(std::llround(*microseconds));
}

std::uint64_t parse_size(std::string_view text) {
  const auto bytes = parse_quantity(text, {{{"b", "bytes"}, 1},
                                           {{"k", "kb", "kib"}, kKiB},
                                           {{"", "m", "mb", "mib"}, kMiB},
                                           {{"g", "gb", "gib"}, kGiB}});
  if (!bytes) {
    throw InputError(
        fmt::format("'{}' is not a size; write it like 64KiB, 256MiB or 1GiB", excerpt(text)));
  }
  return std::llround(*bytes);
}

Duration parse_time_limit(std::string_view text) {
  // No contest allows a test 100 seconds, while 100 ms is a real limit.
  constexpr double kLikelyMilliseconds = 100;
  if (const auto bare = parse_number(trim(text)); bare && *bare >= kLikelyMilliseconds) {
    throw InputError(fmt::format(
        "a bare number means seconds, and {0} seconds is unlikely; did you mean {0}ms?", *bare));
  }
  const Duration time = parse_duration(text);
  if (time < limits::kMinTime || time > limits::kMaxTime) {
    throw InputError(fmt::format("'{}' is out of range; give a time from {} to {}", excerpt(text),
                                 format_duration(limits::kMinTime),
                                 format_duration(limits::kMaxTime)));
  }
  return time;
}

std::uint64_t parse_memory_limit(std::string_view text) {
  return parse_size_limit(text, limits::kMinMemory, limits::kMaxMemory);
}

std::uint64_t parse_output_limit(std::string_view text) {
  return parse_size_limit(text, 1, limits::kMaxOutput);
}

double to_milliseconds(Duration duration) {
  return static_cast<double>(duration.count()) / 1000;
}

std::string format_duration(Duration duration) {
  const double milliseconds = to_milliseconds(duration);
  if (milliseconds >= 1000) return with_unit(milliseconds / 1000, 3, "s");
  return with_unit(milliseconds, milliseconds < 10 ? 1 : 0, "ms");
}

std::string format_size(std::uint64_t bytes) {
  const auto amount = static_cast<double>(bytes);
  if (bytes >= kGiB) return with_unit(amount / kGiB, 2, "GiB");
  if (bytes >= kMiB) return with_unit(amount / kMiB, 1, "MiB");
  if (bytes >= kKiB) return with_unit(amount / kKiB, 1, "KiB");
  return with_unit(amount, 0, "B");
}

}  // namespace judge
