#pragma once

#include <chrono>
#include <string>
#include <string_view>

namespace judge {

using Span = std::chrono::milliseconds;
using Instant = std::chrono::sys_time<Span>;

Instant now();

// "2026-03-01 09:00", with optional seconds and zone, or "09:00" for today. Without a zone it is
// this machine's local time. Throws an InputError that says how to write it.
Instant parse_instant(std::string_view text);

std::string format_utc(Instant instant);    // "2026-03-01T01:00:00.000Z"
std::string format_local(Instant instant);  // "2026-03-01T09:00:00+08:00"

std::string format_relative(Span span);  // "1:22:05.034"
std::string format_span(Span span);      // "90m": exact, and as parse_duration() reads it

}  // namespace judge
