#include "compare/scan.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cmath>
#include <sstream>

#include "compare/numbers.h"
#include "compare/window.h"

namespace judge {
namespace {

Strings naive_tokens(const std::string& text) {
  std::istringstream stream(text);
  Strings tokens;
  for (std::string token; stream >> token;) tokens.push_back(token);
  return tokens;
}

Strings naive_lines(const std::string& text) {
  std::istringstream stream(text);
  Strings lines;
  for (std::string line; std::getline(stream, line);) {
    lines.push_back(line.substr(0, line.find_last_not_of(" \t\r\v\f") + 1));
  }
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines;
}

bool naive_close(const std::string& got, const std::string& expected, double tolerance) {
  double a = 0;
  double b = 0;
  std::istringstream first(got);
  std::istringstream second(expected);
  return got.size() <= Window::kLookahead && expected.size() <= Window::kLookahead && first >> a &&
         first.eof() && second >> b && second.eof() && std::abs(a - b) <= tolerance;
}

bool naive_match(std::string output, std::string answer, const Comparison& rules) {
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

// Two texts from the same pieces, a few of them swapped for others of their kind, or dropped.
std::pair<std::string, std::string> similar_texts() {
  const std::string long_word(Window::kLookahead, 'x');
  const Strings words = {"1",
                         "1.0",
                         "01",
                         "1.2",
                         "-0",
                         "0",
                         "2",
                         "a",
                         "A",
                         "ab",
                         "nan",
                         std::string(1, '\0'),
                         long_word,
                         long_word + "x",
                         long_word + "xy",
                         long_word + long_word + "xx"};
  const Strings spaces = {" ", "\n", "  ", "\r\n", " \n", "\n\n", "\t", std::string(300, ' ')};
  std::pair<std::string, std::string> texts;
  const int pieces = *rc::gen::inRange(0, 14);
  for (int i = *rc::gen::element(0, 1); i < pieces; ++i) {
    const auto any = rc::gen::elementOf(i % 2 == 0 ? words : spaces);
    const std::string piece = *any;
    texts.first += piece;
    texts.second += *rc::gen::weightedOneOf<std::string>(
        {{10, rc::gen::just(piece)}, {3, any}, {1, rc::gen::just<std::string>("")}});
  }
  return texts;
}

TEST(Scan, AgreesWithANaiveModelAtAnyBufferSize) {
  int matches = 0;
  int mismatches = 0;
  EXPECT_TRUE(rc::check([&] {
    const auto [answer, output] = similar_texts();
    const Blob output_blob = Blob::of(output);
    const Blob answer_blob = Blob::of(answer);
    for (const bool ignore_case : {false, true}) {
      for (Comparison rules : std::vector<Comparison>{{CompareMode::kTokens},
                                                      {CompareMode::kTokens, 0.31},
                                                      {CompareMode::kLines},
                                                      {CompareMode::kExact}}) {
        rules.ignore_case = ignore_case;
        const bool expected = naive_match(output, answer, rules);
        ++(expected ? matches : mismatches);
        for (const std::size_t read_bytes : {1, 2, 3, 7, 257, 4096, 4097, 65536}) {
          RC_ASSERT(!find_mismatch(output_blob, answer_blob, rules, read_bytes) == expected);
        }
      }
    }
  }));
  EXPECT_GT(std::min(matches, mismatches), 100) << "the generator must reach both results";
}

TEST(Tolerance, HoldsExactlyAtItsEdge) {
  const auto close = [](const char* output, const char* answer, std::optional<double> absolute,
                        std::optional<double> relative = {}) {
    return within_tolerance(output, answer, {CompareMode::kTokens, absolute, relative});
  };
  EXPECT_TRUE(close("0.4", "0.3", 0.1));
  EXPECT_TRUE(close("1000.000001", "1000", 1e-6));
  EXPECT_FALSE(close("1000.0000011", "1000", 1e-6));
  EXPECT_FALSE(close("100000000000000001", "100000000000000000", 1e-6));
  EXPECT_FALSE(close("123456789012345678901", "123456789012345678902", 1e-6));
  EXPECT_TRUE(close("+1e21", "1000000000000000000000.0000005", 1e-6));
  EXPECT_TRUE(close("+1001", "1e3", {}, 1e-3));
  EXPECT_FALSE(close("1000", "999", {}, 1e-3)) << "it is relative to the answer";
  EXPECT_TRUE(close("1e-400", "0", 1e-6));
  EXPECT_TRUE(close("-0.0", "0", 0));
  for (const char* junk : {"0x1", "1f", "1,0", "inf", "nan", "1e", "+-1", "."}) {
    EXPECT_FALSE(close(junk, "1", 9)) << junk;
  }
}

}  // namespace
}  // namespace judge
