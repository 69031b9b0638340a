#pragma once

#include "model/report.h"
#include "report/style.h"

namespace judge {

// A check for a person to read: the table, the first failure, hints, and the verdict last. Messages
// in the table are cut to fit `columns`, unless that is 0.
std::string format_check(const Report& report, const Style& style, std::size_t columns);

std::string format_differing_lines(const std::optional<std::string>& expected,
                                   const std::optional<std::string>& output);

std::string format_limits(const Limits& limits);

}  // namespace judge
