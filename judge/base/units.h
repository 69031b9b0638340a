#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace judge {

using Duration = std::chrono::microseconds;

inline constexpr std::uint64_t kKiB = 1024;
inline constexpr std::uint64_t kMiB = 1024 * kKiB;
inline constexpr std::uint64_t kGiB = 1024 * kMiB;

// A finite decimal number such as "-1.5e3", with nothing before or after it.
std::optional<double> parse_number(std::string_view text);

// The functions below throw an InputError that says how to write the value.

Duration parse_duration(std::string_view text);   // "500ms", "2s", "90m", "2h"; bare is seconds
std::uint64_t parse_size(std::string_view text);  // "64KiB", "256 mb", "1G"; bare is MiB

// The same, and within the range that a problem's limit may have.
Duration parse_time_limit(std::string_view text);
std::uint64_t parse_memory_limit(std::string_view text);
std::uint64_t parse_output_limit(std::string_view text);

std::string format_duration(Duration duration);  // "1.2 ms", "350 ms", "2 s"
std::string format_size(std::uint64_t bytes);    // "512 B", "1.5 MiB"

double to_milliseconds(Duration duration);

}  // namespace judge
