#include "diagnosis/source_rules.h"

#include <gmock/gmock.h>

#include "diagnosis/source_mistakes.h"
#include "diagnosis/spelling.h"

namespace judge {
namespace {

// "KEY:LINE" of each hint for a program that did not compile.
std::string explained(const std::string& language, const std::string& text, const std::string& log,
                      const Judging& judging = {}) {
  static const Languages languages("");
  Report report{.verdict = Verdict::kCE};
  add_source_mistakes(judging, source_from_text(languages.get(language), text), {.log = log},
                      report);
  Strings hints;
  for (const Hint& hint : report.hints) hints.push_back(hint.key + ':' + std::to_string(hint.line));
  return join(hints, " ");
}

TEST(SourceRules, AreAllWellFormed) {
  EXPECT_THAT(rule_faults(), testing::IsEmpty());
}

TEST(SourceRules, FindThePlaceHoweverACompilerDrawsTabsAndWideCharacters) {
  const std::string text = "int main() {\n\tputs(\"你好\")\n\treturn 0;\n}\n";
  for (const char* log : {"main.c:2:21: error: expected ‘;’ before ‘return’\n"
                          "    2 |         puts(\"你好\")\n"
                          "      |                     ^\n",
                          "main.c:2:16: error: expected ';' after expression\n"
                          "        puts(\"你好\")\n"
                          "                    ^\n",
                          "main.c:3:2: error: expected ';' before 'return'\n"
                          "    3 |  return 0;\n"
                          "      |  ^~~~~~\n"})
    EXPECT_EQ(explained("c", text, log), "compile.semicolon_missing:2") << log;
}

TEST(SourceRules, KnowAnUndeclaredFunctionAsAnErrorOfTheCompilerOrOfTheLinker) {
  const std::string text = "int main() {\n  scanf_s(\"\");\n}\n";
  for (const char* log :
       {"main.c:2:3: error: implicit declaration of function ‘scanf_s’\n",
        "main.c:2:3: error: call to undeclared function 'scanf_s'; ISO C99 and later do not\n",
        "main.c:(.text+0x18): undefined reference to `scanf_s'\n",
        "ld.lld: error: undefined symbol: scanf_s\n"})
    EXPECT_EQ(explained("c", text, log), "habits.windows_name:2") << log;
}

TEST(SourceRules, BlameATargetPragmaOnlyForWhatItDoesToTheHeadersBelowIt) {
  const std::string pragma = "#pragma GCC target(\"avx2\")\n";
  const std::string header = "#include <bits/stdc++.h>\n";
  const auto log = [](const std::string& function) {
    return "/usr/include/a.h:182:7: error: inlining failed in call to ‘always_inline’ ‘" +
           function + "’: target specific option mismatch\n";
  };
  const std::string of_library = log("constexpr std::allocator<int>::~allocator() noexcept");
  EXPECT_EQ(explained("cpp", "\n" + pragma + header, of_library), "compile.target_above_headers:2");
  EXPECT_EQ(explained("cpp", header + pragma, of_library), "");
  EXPECT_EQ(explained("cpp", "// " + pragma + header, of_library), "");
  EXPECT_EQ(explained("cpp", pragma + header, log("__m512i _mm512_setzero_si512()")), "");
}

TEST(SourceRules, FindAnOpenBracketWhereAnOlderPythonPointsPastIt) {
  EXPECT_EQ(
      explained("python3", "n = int(input()\n\nprint(n)\n",
                "  File \"main.py\", line 3\n    print(n)\n    ^\nSyntaxError: invalid syntax\n"),
      "compile.bracket_not_closed:1");
}

TEST(SourceRules, NeitherBlameNorQuoteWhatTheProblemPutAroundTheSource) {
  Judging judging;
  judging.sources.before["c"] = "int secret_total; int hidden = missing;";
  const std::string text = judging.sources.before["c"] + "\nint f() { return secret_totl; }\n";
  const auto undeclared = [&](int line, const std::string& name) {
    return explained("c", text,
                     "main.c:" + std::to_string(line) + ":1: error: '" + name + "' undeclared\n",
                     judging);
  };
  EXPECT_EQ(undeclared(1, "missing"), "");
  EXPECT_EQ(undeclared(2, "secret_totl"), "compile.undeclared:2");
}

TEST(Spelling, ASlipIsNotANameThatIsMeantToDiffer) {
  EXPECT_EQ(meant_word("lenght", {"width", "length"}), "length");
  EXPECT_EQ(meant_word("Sum", {"sums", "sum"}), "sum");
  EXPECT_EQ(meant_word("helth", {"health"}), "health");
  for (const char* name : {"count2", "maxy", "j", "min"})
    EXPECT_EQ(meant_word(name, {"count1", "maxx", "i", "mid"}), std::nullopt) << name;
}

}  // namespace
}  // namespace judge
