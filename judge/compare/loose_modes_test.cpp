#include "compare/loose_modes.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "compare/nearness.h"
#include "model/answer_pattern.h"

namespace judge {
namespace {

// Empty if it passes.
std::string loose_difference(const std::string& output, const std::string& answer,
                             const Comparison& rules) {
  return compare_output(Blob::of(output), Blob::of(answer), rules).value_or(Difference()).message;
}

using TextPairs = std::vector<std::pair<std::string, std::string>>;

TEST(ByNumbers, HowANumberIsWrittenDoesNotMatter) {
  const std::string huge(9000, '7');
  for (const auto& [output, answer] : TextPairs{{"Enter a number5", "5"},
                                                {"x=-3.", "-3"},
                                                {"3-5", "3 5"},
                                                {"3--5", "3 -5"},
                                                {"1,000", "1000"},
                                                {"$1,234,567.50", "1234567.5"},
                                                {"100,200", "100 200"},
                                                {"1e3 1.0E-2", "1000 0.01"},
                                                {"3 eggs 4e", "3 4"},
                                                {".5 -.5", "0.5 -0.5"},
                                                {"No.5, wait...6", "5 6"},
                                                {"-0.00", "0"},
                                                {"007 +8", "7 8"},
                                                {"-$5", "-5"},
                                                {"结果：－１２．５。3", "-12.5 3"},
                                                {"\u22124", "-4"},
                                                {"n=" + huge + ".0", huge},
                                                {"Sum: 7", "\xEF\xBB\xBFThe total is 7\r\n"},
                                                {"Enter n: ", "\n"},
                                                {"no way", "no  way\n"},
                                                {"7", std::string("\xFF\xFE"
                                                                  "7\0",
                                                                  4)}})
    EXPECT_EQ(loose_difference(output, answer, {CompareMode::kNumbers}), "") << excerpt(output);
}

TEST(ByNumbers, AnAnswerSavedInGbkPassesInEitherEncoding) {
  for (const auto& [utf8, gbk] :
       TextPairs{{"共１２", "\xB9\xB2\xA3\xB1\xA3\xB2"}, {"无解", "\xCE\xDE\xBD\xE2"}}) {
    EXPECT_EQ(loose_difference(utf8, gbk + "\r\n", {CompareMode::kNumbers}), "");
    EXPECT_EQ(loose_difference(gbk, gbk + "\r\n", {CompareMode::kNumbers}), "");
    EXPECT_NE(loose_difference(gbk + " 1", gbk + "\r\n", {CompareMode::kNumbers}), "");
  }
}

TEST(ByNumbers, AWrongNumberNeverPasses) {
  const std::string huge(9000, '7');
  for (const auto& [output, answer] : TextPairs{{"is-3", "3"},
                                                {"3", "-3"},
                                                {"5", ".5"},
                                                {"0.05", "0.5"},
                                                {"10", "1"},
                                                {"2 1", "1 2"},
                                                {"", "0"},
                                                {"1", "1 1"},
                                                {"1 1", "1"},
                                                {"100200", "100,200"},
                                                {"0,500", "500"},
                                                {"nan", "0"},
                                                {"1", ""},
                                                {"9007199254740993", "9007199254740992"},
                                                {join({huge, huge}, "1"), join({huge, huge}, "2")},
                                                {"no", "yes"},
                                                {"", "yes"}})
    EXPECT_NE(loose_difference(output, answer, {CompareMode::kNumbers}), "") << excerpt(output);
  EXPECT_NE(loose_difference(huge + "1", huge + "9", {CompareMode::kNumbers, 0.5}), "");
}

TEST(ByNumbers, TakesTolerancesAndSaysWhatDiffers) {
  EXPECT_EQ(loose_difference("pi=3.14.", "3.1416", {CompareMode::kNumbers, 0.01}), "");
  EXPECT_EQ(loose_difference("1001", "1000", {CompareMode::kNumbers, {}, 0.001}), "");
  EXPECT_EQ(loose_difference("\npi=3.1", "3.1416", {CompareMode::kNumbers, 0.01}),
            "line 2: expected 3.1416, got 3.1");
  EXPECT_THAT(loose_difference("Enter 2 numbers: 7", "7", {CompareMode::kNumbers}),
              testing::HasSubstr("expected 7, got 2 (the output has 2 numbers and the answer 1"));
}

TEST(ByNumbers, FindsAnyIntegersAmongWordsAndAcrossReads) {
  EXPECT_TRUE(rc::check([](const std::vector<std::int64_t>& numbers) {
    std::string output(128 * 1024 - *rc::gen::inRange(0, 40), ' ');
    std::string answer;
    for (const std::int64_t number : numbers) {
      output +=
          *rc::gen::element<std::string>("x=", "和", ", ", ".\n", " (") + std::to_string(number);
      answer += std::to_string(number) + '\n';
    }
    RC_ASSERT(loose_difference(output, answer, {CompareMode::kNumbers}).empty());
    RC_ASSERT(!loose_difference(output + " 1", answer, {CompareMode::kNumbers}).empty());
  }));
}

TEST(ByPattern, MatchesTheWholeOutputButForSpaceAtLineEnds) {
  for (const auto& [output, answer] :
       TextPairs{{"Sum: 7\n", ".*7\n"},
                 {"7", "7\\n"},
                 {"a \r\n7\r\n\r\n",
                  "\xEF\xBB\xBF"
                  "a\r\n\\d\r\n"},
                 {"a\nb\n7\n", "(?s).*\\b7"},
                 {"是\n", "."},
                 {"\xFF 7", ".*7"},
                 {"a ", "a\\ \n"},
                 {"1 2 \n", "(\\d )+\n"},
                 {"", ""},
                 {"(1+1)*2? [$4.0]\n", literal_pattern("(1+1)*2? [$4.0] \n")}})
    EXPECT_EQ(loose_difference(output, answer, {CompareMode::kPattern}), "") << answer;
  for (const auto& [output, answer] :
       TextPairs{{"17", "7"},
                 {"7\n8", "7"},
                 {"yes!", "yes|no"},
                 {"a\n7", ".*7"},
                 {"x", ""},
                 {"YES", "yes"},
                 {"4x0", literal_pattern("4.0")},
                 {std::string(limits::kMatchedBytes + 1, 'x'), "x*"}})
    EXPECT_NE(loose_difference(output, answer, {CompareMode::kPattern}), "") << answer;
  EXPECT_EQ(loose_difference("YES", "yes", {.mode = CompareMode::kPattern, .ignore_case = true}),
            "");
  for (const char* bad : {"(7", "a)(b", "(?=7)7", "7\\\n"})
    EXPECT_THROW(loose_difference("7", bad, {CompareMode::kPattern}), InputError) << bad;
  EXPECT_THAT([] { AnswerPattern(Blob::of(R"([\u4e00-\u9fa5])"), false); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr(R"(write \x{4e00})")));
}

TEST(Nearness, TellsANumberInAPromptFromOneTooMany) {
  const auto is_prompt = [](const char* output, const char* answer) {
    return measure_nearness(Blob::of(output), Blob::of(answer), {}).value().ends_in_numbers;
  };
  for (const char* output : {"Enter 2 numbers: 7", "3 + 4 = 7", "Number 1: Number 2: Sum: 7"})
    EXPECT_TRUE(is_prompt(output, "7")) << output;
  for (const char* output :
       {"1 2 3", "[1, 2, 3]", "Prime: 1\nPrime: 2\nPrime: 3", "1 is prime\n2 is prime\n3 is prime",
        "Enter n: Prime: 1\nPrime: 2\nPrime: 3", "Enter 1 number: 2 4"})
    EXPECT_FALSE(is_prompt(output, "2 3")) << output;
}

}  // namespace
}  // namespace judge
