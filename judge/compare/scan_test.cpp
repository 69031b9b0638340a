#include "compare/scan.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cmath>
#include <random>
#include <set>
#include <sstream>

#include "compare/naive_model.h"
#include "compare/numbers.h"
#include "compare/window.h"

namespace judge {
namespace {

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

// Many blocks that differ only in what some comparison ignores, and then perhaps in one byte.
std::pair<std::string, std::string> long_respaced_texts() {
  std::mt19937 chance(*rc::gen::arbitrary<unsigned>());
  const auto any = [&](std::string_view bytes) { return bytes[chance() % bytes.size()]; };
  const auto run = [&](std::string_view bytes, std::size_t least) {
    std::string text(least + chance() % (chance() % 16 == 0 ? 140 : 3), ' ');
    for (char& byte : text) byte = any(bytes);
    return text;
  };
  constexpr std::string_view kBlanks = " \t\r\v\f";
  constexpr std::string_view kLetters =
      "aAzZ@[`{\x08\x0E\x1F!0)\x89\xA0\xC1\xE1";  // at each range's edge
  const bool keeps_lines = chance() % 2 == 0;
  const bool keeps_case = chance() % 2 == 0;
  const bool is_answer_trimmed = chance() % 2 == 0;
  std::pair<std::string, std::string> texts;
  for (auto left = chance() % (chance() % 8 == 0 ? 3000 : 100); left > 0; --left) {
    const std::string word = run(kLetters, chance() % 200 == 0 ? chance() % 10'000 + 1 : 1);
    const bool ends_line = chance() % 3 == 0;
    const std::string gap = ends_line && is_answer_trimmed ? "" : run(kBlanks, ends_line ? 0 : 1);
    texts.first += word + gap + (ends_line ? "\n" : "");
    texts.second += keeps_case ? word : to_lower(word);
    texts.second += !keeps_lines ? run(" \n\r", 1) : ends_line ? run(kBlanks, 0) + '\n' : gap;
  }
  if (!texts.second.empty() && chance() % 2 == 0)
    texts.second[chance() % texts.second.size()] = any(chance() % 2 == 0 ? kLetters : " \t\n");
  return texts;
}

void expect_agreement(std::pair<std::string, std::string> (*make_texts)(),
                      const std::vector<std::size_t>& buffer_sizes,
                      const std::vector<BlockRoutines>& versions) {
  int matches = 0;
  int mismatches = 0;
  EXPECT_TRUE(rc::check([&] {
    const auto [answer, output] = make_texts();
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
        std::set<std::optional<Mismatch>> places;
        for (const BlockRoutines& routines : versions) {
          for (const std::size_t read_bytes : buffer_sizes)
            places.insert(find_mismatch(output_blob, answer_blob, rules, read_bytes, routines));
        }
        RC_ASSERT(places.size() == 1U);
        RC_ASSERT(!places.begin()->has_value() == expected);
      }
    }
  }));
  EXPECT_GT(std::min(matches, mismatches), 100) << "the generator must reach both results";
}

TEST(Scan, AgreesWithANaiveModelAtAnyBufferSize) {
  expect_agreement(similar_texts, {1, 2, 3, 7, 257, 4096, 4097, 65536}, {block_routines().front()});
}

// The smallest buffer holds no whole block, so there the place of a mismatch is found bytewise.
TEST(Scan, EachVersionOfTheBlockRoutinesAgreesWithIt) {
  expect_agreement(long_respaced_texts, {31, 64, 1000, 65536}, block_routines());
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
