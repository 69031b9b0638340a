#pragma once

#include "model/report.h"
#include "report/style.h"

namespace judge {

// A check for a person to read: the table, the first failure, hints, and the verdict last. Messages
// in the table are cut to fit `columns`, unless that is 0.
std::string format_check(const Report& report, const Style& style, std::size_t columns);

// Its parts.
std::string format_failure(const TestResult& test, const Style& style, std::size_t columns);
std::string format_hints(const std::vector<Hint>& hints, const Report& report, const Style& style);
std::string format_verdict(const Report& report, const Style& style);

struct Headings {
  std::string left = "expected";
  std::string right = "output";
};

// Where the first difference does not fit in half the width, it follows in full.
std::string format_side_by_side(const FailureDetails& details, const Style& style,
                                std::size_t columns, const Headings& headings = {});
std::string format_differing_lines(const std::optional<std::string>& expected,
                                   const std::optional<std::string>& output,
                                   const Headings& headings = {});

std::string format_limits(const Limits& limits);

}  // namespace judge
