#pragma once

// The comparer's rules, written as plainly as they can be, for tests and fuzzing to hold it to.

#include <cmath>
#include <sstream>

#include "compare/window.h"
#include "model/problem.h"

namespace judge {

inline Strings naive_tokens(const std::string& text) {
  std::istringstream stream(text);
  Strings tokens;
  for (std::string token; stream >> token;) tokens.push_back(token);
  return tokens;
}

inline Strings naive_lines(const std::string& text) {
  std::istringstream stream(text);
  Strings lines;
  for (std::string line; std::getline(stream, line);) {
    lines.push_back(line.substr(0, line.find_last_not_of(" \t\r\v\f") + 1));
  }
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

inline bool naive_close(const std::string& got, const std::string& expected, double tolerance) {
  double a = 0;
  double b = 0;
  std::istringstream first(got);
  std::istringstream second(expected);
  return got.size() <= Window::kLookahead && expected.size() <= Window::kLookahead && first >> a &&
         first.eof() && second >> b && second.eof() && std::abs(a - b) <= tolerance;
}

inline bool naive_match(std::string output, std::string answer, const Comparison& rules) {
  if (rules.ignore_case) {
    output = to_lower(output);
    answer = to_lower(answer);
  }
  if (rules.mode == CompareMode::kExact) return output == answer;
  if (rules.mode == CompareMode::kLines) return naive_lines(output) == naive_lines(answer);
  const Strings got = naive_tokens(output);
  const Strings expected = naive_tokens(answer);
  return std::equal(
      got.begin(), got.end(), expected.begin(), expected.end(),
      [&](const std::string& a, const std::string& b) {
        return a == b || (rules.absolute_tolerance && naive_close(a, b, *rules.absolute_tolerance));
      });
}

}  // namespace judge
