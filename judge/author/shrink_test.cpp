#include "author/shrink.h"

#include <gtest/gtest.h>

#include <numeric>
#include <sstream>

namespace judge {
namespace {

using Numbers = std::vector<long long>;

std::vector<Numbers> numbers_by_line(const std::string& input) {
  std::vector<Numbers> lines;
  for (const std::string_view line : split_lines(input)) {
    std::istringstream words{std::string(line)};
    lines.emplace_back(std::istream_iterator<long long>(words), std::istream_iterator<long long>());
  }
  return lines;
}

bool counts(const Numbers& heading, std::size_t count) {
  return heading == Numbers{static_cast<long long>(count)} && count > 0;
}

TEST(Shrink, AnArrayKeepsItsCountAndItsNumbersFallToTheEdge) {
  const auto fails = [](const std::string& input) {
    const auto lines = numbers_by_line(input);
    return lines.size() == 2 && counts(lines[0], lines[1].size()) &&
           *std::max_element(lines[1].begin(), lines[1].end()) >= 500;
  };
  EXPECT_EQ(shrink_input("7\n3 14 15 926 53 58 97\n", fails), "1\n500\n");
}

TEST(Shrink, LinesGoWithTheNumberThatCountsThem) {
  const auto fails = [](const std::string& input) {
    const auto lines = numbers_by_line(input);
    const bool is_legal = !lines.empty() &&
                          lines[0] == Numbers{9, static_cast<long long>(lines.size()) - 1} &&
                          std::all_of(lines.begin(), lines.end(),
                                      [](const Numbers& line) { return line.size() == 2; });
    return is_legal && contains(lines, Numbers{4, 4});
  };
  EXPECT_EQ(shrink_input("9 5\n1 2\n2 3\n4 4\n5 6\n7 8\n", fails), "9 1\n4 4\n");
}

TEST(Shrink, ASquareLosesRowsAndColumnsTogether) {
  const auto fails = [](const std::string& input) {
    const auto lines = numbers_by_line(input);
    return !lines.empty() && counts(lines[0], lines.size() - 1) && mentions(input, "77") &&
           std::all_of(lines.begin() + 1, lines.end(),
                       [&](const Numbers& row) { return counts(lines[0], row.size()); });
  };
  EXPECT_EQ(shrink_input("4\n1 2 3 4\n5 6 7 8\n9 1 77 3\n4 5 6 7\n", fails), "1\n77\n");
}

TEST(Shrink, WholeCasesGo) {
  const auto fails = [](const std::string& input) {
    const auto lines = numbers_by_line(input);
    bool is_legal = lines.size() % 2 == 1 && counts(lines[0], lines.size() / 2);
    for (std::size_t i = 1; is_legal && i < lines.size(); i += 2)
      is_legal = counts(lines[i], lines[i + 1].size());
    return is_legal && mentions(input, "77");
  };
  EXPECT_EQ(shrink_input("3\n2\n5 6\n3\n8 77 9\n2\n3 4\n", fails), "1\n1\n77\n");
}

TEST(Shrink, TextLosesLetters) {
  const auto fails = [](const std::string& input) {
    const auto lines = split_lines(input);
    return lines.size() == 2 && lines[0] == std::to_string(lines[1].size()) &&
           mentions(input, "ba");
  };
  EXPECT_EQ(shrink_input("8\naabbbacc\n", fails), "2\nba\n");
}

TEST(Shrink, WhatCannotShrinkIsLeftAsItWas) {
  EXPECT_EQ(shrink_input("a  -9223372036854775808", [](const std::string&) { return false; }),
            "a  -9223372036854775808");
}

}  // namespace
}  // namespace judge
