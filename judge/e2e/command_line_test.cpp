#include <fstream>

#include "e2e/scene.h"

namespace judge::e2e {
namespace {

using CommandLine = Scene;

TEST_F(CommandLine, HelpAndVersionWork) {
  EXPECT_THAT(judge({"--version"}).out, testing::MatchesRegex("judge [0-9.]+\n"));
  for (const char* command : {"check", "regen", "list", "show", "compare", "doctor"}) {
    EXPECT_THAT(judge({"--help"}).out, HasSubstr(command));
    const Reply reply = judge({command, "--help"});
    EXPECT_EQ(reply.exit, 0);
    EXPECT_THAT(reply.out, HasSubstr(std::string("Example: judge ") + command));
  }
}

TEST_F(CommandLine, LoadsNoLibraryFromTheCurrentFolder) {
  write("libc.so.6", "not a library");
  EXPECT_EQ(judge({"--version"}).exit, 0);
}

TEST_F(CommandLine, BadUsageNamesTheCure) {
  write("a.c", kSum);
  write("problems/target-sudoku/1.in", "");
  fs::permissions(write("closed.c", kSum), fs::perms::none);
  const std::vector<std::pair<Strings, Strings>> mistakes = {
      {{}, {"name a command"}},
      {{"chekc"}, {"did you mean 'check'"}},
      {{"check", "p"}, {"PROBLEM SOURCE"}},
      {{"check", "a.c", "p"}, {"the problem comes first"}},
      {{"check", "target-suduko", "a.c"}, {"did you mean 'target-sudoku'"}},
      {{"check", "p", "nope.c"}, {"nope.c", "No such file"}},
      {{"check", "p", "closed.c"}, {"closed.c", "Permission denied"}},
      {{"check", "p", "a.c", "--failfast"}, {"--fail-fast"}},
      {{"check", "p", "a.c", "--jobs"}, {"--jobs"}},
      {{"check", "p", "a.c", "--jobs", "0"}, {"--jobs", "1 to 256"}},
      {{"check", "p", "a.c", "--time-limit", "1000"}, {"1000ms"}},
      {{"check", "p", "a.c", "--language", "python"}, {"python3"}},
      {{"check", "p", "a.c", "--language", "c++"}, {"did you mean 'cpp'"}},
      {{"check", ".", "a.c"}, {"holds another problem"}},
      {{"check", "p", "a.c", "--sandbox", "off"}, {"none"}},
      {{"check", "p", "a.c", "--group", "easy"}, {"no group 'easy'"}},
      {{"check", "p", "a.c", "--test", "9*"}, {"matches no test"}},
      {{"list", "--root", "nowhere"}, {"nowhere", "problems/"}},
      {{"compare", "a.c", "a.c", "--abs", "1", "--mode", "exact"}, {"--mode tokens"}}};
  for (auto [arguments, words] : mistakes) {
    const Reply plain = judge(arguments);
    EXPECT_THAT(plain, ExitsSaying(2, words));
    EXPECT_THAT(plain.out, IsEmpty());
    arguments.insert(arguments.begin(), "--json");
    const Reply json = judge(arguments);
    EXPECT_EQ(json["format"], "1");
    EXPECT_THAT(json.json.at("error"), HasSubstr(words[0]));
  }
}

TEST_F(CommandLine, AllFaultsOfASpecComeAtOnce) {
  write("p/spec.yaml",
        "time_limit: 1000\nmemroy_limit: 64MiB\ncompare: [tokens]\noutput_limit: 3 parsecs\n");
  write("p/testdata/2.in", "");
  EXPECT_THAT(check("a.c", kSum),
              ExitsSaying(2, {"spec.yaml:1:", "1000ms", "spec.yaml:2:", "'memory_limit'",
                              "spec.yaml:3:", "spec.yaml:4:", "256MiB", "2.in"}));
}

TEST_F(CommandLine, SourcesHaveLimits) {
  EXPECT_THAT(check("a.c", kSum + std::string((4 << 20) - kSum.size(), '\n')), Gets("AC"));
  EXPECT_THAT(check("a.c", kSum + std::string(4 << 20, '\n')), ExitsSaying(2, {"limit of 4 MiB"}));
  for (int i = 0; i <= 500; ++i) write("many/" + std::to_string(i) + ".c", "");
  EXPECT_THAT(judge({"check", "p", "many"}), ExitsSaying(2, {"500 source files"}));
}

TEST_F(CommandLine, AProblemMayTakeManyForms) {
  write("a.c", kSum);
  write("bare/1.in", "2 3");
  write("bare/1.out", "5");
  write("lib/problems/sum/spec.yaml", "title: Sum");
  write("lib/testdata/sum/1.in", "2 3");
  write("lib/testdata/sum/1.ans", "5");
  write_zip("z.zip",
            {{"z/spec.yaml", "title: Z"}, {"z/testdata/1.in", "2 3"}, {"z/testdata/1.ans", "5"}});
  for (const char* problem : {"p", "p/spec.yaml", "bare", "sum", "lib/problems/sum", "z.zip"}) {
    EXPECT_THAT(judge({"check", problem, "a.c", "--root", "lib", "--json"}), Gets("AC")) << problem;
  }
  before_exec_ = [] { std::ignore = chdir("lib/testdata/sum"); };
  EXPECT_THAT(judge({"list", "--json"}).each("problems", "title"), ElementsAre("Sum"));
  write("lib/problems/broken/spec.yaml", "[");
  EXPECT_THAT(judge({"list"}).out, testing::AllOf(HasSubstr("cannot be read"), HasSubstr("Sum")));
}

TEST_F(CommandLine, NoSpecOrTestIsPassedOverInSilence) {
  write("problems/sum/spec.yaml", "title: From the library");
  write("testdata/sum/1.in", "");
  EXPECT_EQ(judge({"show", "testdata/sum", "--json"})["title"], "From the library");
  write("sum/1.in", "");
  EXPECT_THAT(judge({"show", "sum"}), ExitsSaying(0, {"write ./sum"}));
  write_zip("z.zip", {{"README.txt", ""}, {"z/spec.yaml", "title: Z"}, {"z/data/secret/1.in", ""}});
  EXPECT_EQ(judge({"show", "z.zip", "--json"})["title"], "Z");
  EXPECT_THAT(judge({"check", "z.zip", "a.c"}), ExitsSaying(2, {"z.zip/z/data/secret/1.in"}));
  write("p/2.in", "");
  write("p/testdata/3.in.txt", "");
  write("p/testdata/4.ans", "");
  EXPECT_THAT(check("a.c", kSum), ExitsSaying(0, {"are not judged", "remove '.txt'", "no 4.in"}));
}

TEST_F(CommandLine, GroupsAreSelectedAndScored) {
  fs::remove_all(path("p/testdata"));
  write_spec(
      "groups:\n- {name: a, points: 30}\n- {name: b, points: 70, needs: [a], scoring: all}\n"
      "- {name: c, points: 0, optional: true}");
  for (const char* name : {"a/1", "a/3", "b/1", "c/1"}) write_test(name, "2 3", "5");
  write_test("a/2", "2 3", "6");
  const Reply all = check("a.c", kSum);
  EXPECT_THAT(all.each("tests", "verdict"), ElementsAre("AC", "WA", "AC", "SKIP"));
  EXPECT_THAT(all.each("groups", "score"), ElementsAre("20", "0"));
  EXPECT_THAT(check("a.c", kSum, {"--fail-fast"}).each("tests", "verdict"),
              ElementsAre("AC", "WA", "SKIP", "SKIP"));
  EXPECT_THAT(check("a.c", kSum, {"--group", "c", "--group", "b"}).each("tests", "name"),
              ElementsAre("b/1", "c/1"));
  EXPECT_THAT(check("a.c", kSum, {"--test", "*/1", "--test", "a/3"}), Gets("AC"));

  EXPECT_THAT(check("a.c", kSum, {"--test", "c/*"}), ExitsSaying(2, {"add --group c"}));

  const std::string shown = judge({"check", "p", "a.c"}).out;
  for (const char* words : {"a  20/30", "First failure: a/2", "expected 6, got 5", "    2 3\n",
                            "WA wrong answer: 20/100"}) {
    EXPECT_THAT(shown, HasSubstr(words));
  }
  EXPECT_THAT(shown, Not(HasSubstr("\x1b")));
}

TEST_F(CommandLine, CompareWorksAlone) {
  write("out", "\uFEFF1.0000001 Yes\r\n");
  write("ans", "1 yes\n");
  EXPECT_EQ(judge({"compare", "out", "ans", "--abs", "1e-6", "--ignore-case"}).exit, 0);
  const Reply reply = judge({"compare", "out", "ans", "--rel=1e-6", "--json"});
  EXPECT_EQ(reply.exit, 1);
  EXPECT_EQ(reply["message"], "line 1: expected yes, got Yes");
}

TEST_F(CommandLine, MemoryDoesNotGrowWithTheTests) {
  write_spec("time_limit: 20s\noutput_limit: 200MiB");
  const std::string line = std::string((1 << 20) - 1, '7') + '\n';
  for (const char* name : {"p/testdata/1.in", "p/testdata/1.ans"}) {
    std::ofstream file(path(name));
    for (int i = 0; i < 150; ++i) file << line;
  }
  const std::string copies = c_program(
      "static char b[1 << 16]; for (long n; (n = read(0, b, sizeof b)) > 0;) write(1, b, n);");
  ASSERT_THAT(check("a.c", copies), Gets("AC"));
  const Reply cached = check("a.c", copies);  // so that the compiler is not counted
  EXPECT_THAT(cached, Gets("AC"));
  if (!std::string_view(JUDGE_SANITIZERS).empty()) {
    GTEST_SKIP() << "sanitizers hold memory of their own";
  }
  EXPECT_LT(cached.peak_kib, 64 * 1024);
}

}  // namespace
}  // namespace judge::e2e
