#pragma once

#include <optional>

#include "base/clock.h"

// A course's times are those of its own zone, which becomes the process's.
namespace judge {

std::string machine_time_zone();
std::string parse_time_zone(const std::string& name);  // such as Asia/Shanghai; throws InputError
void use_time_zone(const std::string& name);           // before any thread starts

// A date alone is the day's start for an opening, and else its end. They throw InputError, also for
// a time that a change of the clocks skips or repeats.
Instant parse_opening(const std::string& text);
Instant parse_due(const std::string& text);

// A deadline's own second is still in time, so that 23:59:59 lasts to the end of the day.
bool is_past(std::optional<Instant> deadline, Instant time);

// As a clock on the wall has it, so that 18:00 to 18:00 is a day whatever the night's length.
Span wall_time_between(Instant from, Instant to);
Instant after_wall_time(Instant from, Span span);

}  // namespace judge
