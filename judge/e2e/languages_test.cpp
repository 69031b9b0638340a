#include "e2e/saved_forms.h"
#include "e2e/scene.h"

namespace judge::e2e {
namespace {

// `program` reads a mode: 0 prints 5, 1 crashes, 2 fills up to 1 GiB, 3 recurses 200,000 deep and
// prints 5, and 4 never ends.
struct Sample {
  std::string id;
  std::string extension;
  std::string program;
  std::map<std::string, std::string> folder;  // prints 5
};

const std::string kC = R"(// 求和
#include <stdio.h>
#include <stdlib.h>
int down(int n) { volatile int v = 0; return n ? down(n - 1) + v : 5; }
int main(void) {
  volatile int mode;
  scanf("%d", (int*)&mode);
  if (mode == 1) abort();
  for (int i = 0; mode == 2 && i < 1 << 18; ++i) *(volatile char*)malloc(4096) = 1;
  while (mode == 4) {}
  printf("%d\n", down(mode == 3 ? 200000 : 1));
})";

const std::string kPython = R"(# -*- coding: gbk -*-
# 求和
import sys
sys.setrecursionlimit(10**6)
def down(n): return down(n - 1) if n else len("一二三四五")
mode = int(input())
if mode == 1: 1 / 0
if mode == 2: kept = [b"x" * (i + 2**20) for i in range(1024)]
while mode == 4: pass
print(down(200000 if mode == 3 else 1))
)";

const std::map<std::string, std::string> kPythonFolder = {
    {"sum.py", "from lib.five import five\nprint(five)"},
    {"lib/five.py", "five = 5\nif __name__ == '__main__': pass"}};

std::vector<Sample> samples() {
  return {
      {"c",
       ".c",
       kC,
       {{"run.c",
         "#include <stdio.h>\n#include \"lib/five.h\"\nint main() { printf(\"%d\", five()); }"},
        {"lib/five.h", "int five(void);"},
        {"lib/five.c",
         "#include <math.h>\nvolatile double x = 125;\nint five(void) { return "
         "lround(cbrt(x)); }"}}},
      {"cpp",
       ".cpp",
       kC,
       {{"-o.cpp",
         "#include <cstdio>\n#include \"two.cpp\"\nint three();\nint main() { printf(\"%d\", "
         "two() + three()); }"},
        {"two.cpp", "int two() { return 2; }"},
        {"three.CC", "int three() { return 3; }"},
        {"notes.docx", std::string(10, '\0')}}},
      {"python3", ".py", kPython, kPythonFolder},
      {"pypy", ".py", kPython, kPythonFolder},
      {"java",
       ".java",
       R"(// 求和
        public class Sum {
          static int down(int n) { return n > 0 ? down(n - 1) : 5; }
          public static void main(String[] arguments) {
            int mode = new java.util.Scanner(System.in).nextInt();
            if (mode == 1) throw new IllegalStateException();
            byte[][] kept = new byte[1024][];
            for (int i = 0; mode == 2 && i < 1024; ++i) kept[i] = new byte[1 << 20];
            while (mode == 4) {}
            System.out.println(down(mode == 3 ? 200000 : 1));
          }
        })",
       {{"app/Run.java",
         "package app; public class Run { public static void main(String[] s) { "
         "System.out.print(Five.N); } }"},
        {"app/Five.java", "package app; class Five { static int N = 5; }"}}},
      {"javascript",
       ".js",
       R"(// 求和
        const mode = Number(require("fs").readFileSync("/dev/stdin", "utf8"));
        const down = (n) => n ? down(n - 1) + 0 : 5;
        if (mode == 1) null.x;
        const kept = [];
        for (let i = 0; mode == 2 && i < 1024; ++i) kept.push(new Array(1 << 17).fill(0.5));
        while (mode == 4) {}
        console.log(down(mode == 3 ? 200000 : 1));)",
       {{"sum.js", "const n=require('./five');console.log(n)"},
        {"five.js", "module.exports = 5 // from stdin"}}},
      {"go",
       ".go",
       R"(// 求和
        package main
        import "fmt"
        func down(n int) int { if n == 0 { return 5 }; return down(n - 1) }
        func main() {
          var mode int
          fmt.Scan(&mode)
          if mode == 1 { panic("no") }
          var kept [][]byte
          for i := 0; mode == 2 && i < 1024; i++ {
            kept = append(kept, make([]byte, 1 << 20))
            for at := 0; at < 1 << 20; at += 4096 { kept[i][at] = 1 }
          }
          for mode == 4 {}
          fmt.Println(down(mode / 3 * 200000))
        })",
       {{"run.go",
         "package main\nimport (\"fmt\"; \"sum/one\")\nfunc main() { fmt.Println(five * one.N) }"},
        {"go.mod", "module sum\ngo 1.18"},
        {"one/one.go", "package one\nconst N = 1"},
        {"five.go", "package main\nconst five = 5"}}},
      {"rust",
       ".rs",
       R"(// 求和
        fn down(n: u32) -> u32 { if n == 0 { 5 } else { unsafe { std::ptr::read_volatile(&down(n - 1)) } } }
        fn main() {
          let mut line = String::new();
          std::io::stdin().read_line(&mut line).unwrap();
          let mode: u32 = line.trim().parse().unwrap();
          assert!(mode != 1);
          if mode == 2 { println!("{:p}", vec![1u8; 1 << 30].as_ptr()); }
          while mode == 4 {}
          println!("{}", down(mode / 3 * 200000));
        })",
       {{"main.rs", "mod five;\nfn main() { println!(\"{}\", five::N); }"},
        {"five.rs", "pub const N: u8 = 5;"}}},
      {"pascal",
       ".pas",
       R"({ 求和 }
        var mode, i: longint; block: pointer;
        function down(n: longint): longint; begin if n = 0 then down := 5 else down := down(n - 1) + n - n end;
        begin
          readln(mode);
          if mode = 1 then writeln(1 div (mode - 1));
          if mode = 2 then for i := 1 to 1024 do begin getmem(block, 1048576); fillchar(block^, 1048576, 1) end;
          while mode = 4 do;
          writeln(down(mode div 3 * 200000))
        end.)",
       {{"run.pas", "Uses Five; begin writeln(n) end."},
        {"five.pas", "unit five; interface const n = 5; implementation end."}}}};
}

constexpr const char* kLanguagesFile = "home/.config/judge/languages.yaml";

using Toolchains = Undiagnosed<Scene>;
using Languages = Undiagnosed<InSandbox>;
using EveryLanguage = Undiagnosed<InSandbox>;

TEST_P(EveryLanguage, GetsEachVerdict) {
  write_spec("time_limit: 2s");
  for (int mode = 0; mode < 4; ++mode) {
    write_test(std::to_string(mode + 1), std::to_string(mode) + '\n', "5\n");
  }
  write_test("5", "4\n", "5\n");
  write_test("6", "0\n", "6\n");
  for (const Sample& sample : samples()) {
    const std::string name = "a" + sample.extension;
    const Reply reply = check(name, sample.program,
                              {"--language", sample.id, "--test", "[1-46]", "--time-limit", "10s"});
    ASSERT_EQ(reply["language"], sample.id);
    EXPECT_THAT(reply.each("tests", "verdict"), ElementsAre("AC", "RE", "MLE", "AC", "WA"))
        << reply;
    EXPECT_THAT(check(name, sample.program,
                      {"--language", sample.id, "--test", "5", "--time-limit", "300ms"}),
                Gets("TLE"));
    const Reply broken = check(name, "((" + sample.program.substr(sample.program.find('\n')),
                               {"--language", sample.id});
    EXPECT_THAT(broken, Gets("CE")) << sample.id;
    EXPECT_THAT(broken["compile/log"], HasSubstr(name));
  }
}

TEST_F(Toolchains, EachReadsSourcesFromWindows) {
  write_spec("time_limit: 10s");
  write_test("1", "0\n", "5\n");
  for (const Sample& sample : samples()) {
    for (const auto& [form, text] : saved_forms(sample.program)) {
      EXPECT_THAT(check("a" + sample.extension, text, {"--language", sample.id}), Gets("AC"))
          << sample.id << ' ' << form;
    }
  }
}

TEST_P(Languages, EachTakesAFolder) {
  write_spec("time_limit: 10s");
  for (const Sample& sample : samples()) {
    for (const auto& [name, text] : sample.folder) write(sample.id + '/' + name, text);
    Strings arguments = {"check", "p", sample.id, "--json"};
    if (sample.id == "pypy") arguments.emplace_back("--language=pypy");
    const Reply reply = judge(arguments);
    EXPECT_THAT(reply, Gets("AC"));
    EXPECT_EQ(reply["language"], sample.id);
  }
  write("javascript/five.js", "module.exports = (");
  EXPECT_THAT(judge({"check", "p", "javascript", "--json"}), Gets("CE"));
  write("c/other.py", "");
  EXPECT_THAT(judge({"check", "p", "c"}), ExitsSaying(2, {"several languages", "--language"}));
}

TEST_P(Languages, JavaMayUseMostOfTheLimitAsHeap) {
  write_spec("time_limit: 10s");
  EXPECT_THAT(check("A.java", R"(class A { public static void main(String[] s) {
      byte[] big = new byte[200 << 20]; java.util.Arrays.fill(big, (byte) 5); System.out.println(big[77]); } })"),
              Gets("AC"));
  EXPECT_THAT(
      check("A.java",
            R"(class A { static int[][] kept = new int[100][]; public static void main(String[] s) {
      for (int i = 0; i < 3000; ++i) kept[i % 100] = new int[1 << 18]; System.out.println(5); } })"),
      Gets("AC"));
}

TEST_P(Languages, RuntimesFitASmallLimit) {
  write_spec("time_limit: 10s\nmemory_limit: 64MiB");
  EXPECT_THAT(check("A.java",
                    "class A { public static void main(String[] s) { System.out.println(new "
                    "int[4500000].length / 900000); } }"),
              Gets("AC"));
  EXPECT_THAT(
      check("a.js",
            "let kept = [];\nfor (let i = 0; i < 5e6; ++i) kept[i % 1000] = {i};\nconsole.log(5)"),
      Gets("AC"));
}

TEST_P(Languages, ARuntimesOwnCodeIsNotCharged) {
  write_spec("time_limit: 10s\nmemory_limit: 64MiB");
  const std::string holds = "const kept = Buffer.alloc(SIZE << 20, 5); console.log(kept[9]);";
  EXPECT_THAT(check("a.js", replace_all(holds, "SIZE", "36")), Gets("AC"));
  EXPECT_THAT(check("a.js", replace_all(holds, "SIZE", "66")), Gets("MLE"));
}

TEST_P(Languages, CommonIdiomsWork) {
  const std::map<std::string, std::string> programs = {
      {"A.java", R"(import java.io.*;
        class A { public static void main(String[] s) throws Exception {
          if (System.getProperty("ONLINE_JUDGE") == null) return;
          try (Writer file = new FileWriter("five")) { file.write("5"); }
          System.out.println(new java.util.Scanner(new File("five")).next()); } })"},
      {"a.py", "import asyncio\nasync def main(): print(5)\nasyncio.run(main())"},
      {"a.js",
       "for (let i = 0; i < 300000; ++i) console.error('x'.repeat(999), i);\nconsole.log(5)"},
      {"a.mjs", "import fs from 'fs';\nfs.writeSync(1, await '5');"}};
  for (const auto& [name, code] : programs) {
    EXPECT_THAT(check(name, code, {"--time-limit", "20s"}), Gets("AC")) << name;
  }
  EXPECT_THAT(check("a.js", "import fs from 'fs';\nlet a = ;"), Gets("CE"));
  EXPECT_THAT(
      check("a.pas", "var n: longint; begin read(n); writeln(1 div (n - 2)) end.").message(),
      HasSubstr("division by zero"));
}

TEST_P(Languages, ACrashInASecondThreadIsNotAWrongAnswer) {
  write_spec("time_limit: 10s");
  EXPECT_THAT(check("a.py", "import threading\nthreading.Thread(target=lambda: 1 / 0).start()"),
              Gets("RE"));
  EXPECT_THAT(check("A.java", R"(class A { public static void main(String[] s) {
      new Thread(() -> System.out.println(new long[1 << 30].length)).start(); } })"),
              Gets("MLE"));
}

TEST_F(Toolchains, FlagsChangeWithoutRebuilding) {
  const std::string prints_standard = c_program(R"(printf("%d", __cplusplus == 201402L ? 5 : 0);)");
  EXPECT_THAT(check("a.cpp", prints_standard), Gets("WA"));
  write(kLanguagesFile, "cpp:\n  flags: -O2 -std=c++14\n");
  EXPECT_THAT(check("a.cpp", prints_standard), Gets("AC"));
  write(kLanguagesFile, "cpp:\n  flags: [-std=c++13]\n");
  EXPECT_THAT(check("a.cpp", prints_standard), ExitsSaying(3, {"toolchain", "c++13"}));
  write(kLanguagesFile, "cpp:\n  flag: []\nc++:\n  flags: []\n");
  EXPECT_THAT(check("a.cpp", kSum),
              ExitsSaying(2, {"languages.yaml:2", "'flags'", "languages.yaml:3"}));
}

TEST_P(Languages, UsersCanAddOne) {
  write(
      kLanguagesFile,
      R"(shell: {extensions: [.sh], compile: [sh, -n, "{main}"], run: [sh, "{program}/{main}"], time_factor: 2.5})");
  const Reply reply = check("a.sh", "read a b; echo $((a + b))");
  EXPECT_THAT(reply, Gets("AC"));
  EXPECT_EQ(reply["limits/time_ms"], "2500");
  EXPECT_THAT(judge({"check", "p", "a.sh"}).out, HasSubstr("time factor 2.5"));
  EXPECT_THAT(check("a.sh", "if"), Gets("CE"));
}

TEST_F(Toolchains, AMissingToolchainNamesItsPackage) {
  environment_["PATH"] = path("home");
  EXPECT_THAT(check("a.cpp", kSum), ExitsSaying(2, {"apt-get install g++"}));
  const Reply reply = check("a.go", "package main");
  EXPECT_THAT(reply["error"], HasSubstr("golang-go"));
  EXPECT_FALSE(reply.json.contains("verdict"));
}

TEST_P(Languages, AShimIsSeenThroughAndOnlyItsPrefixIsShown) {
  const auto write_script = [&](const std::string& name, const std::string& text) {
    fs::permissions(write(name, "#!/bin/sh\n" + text), fs::perms(0755));
  };
  write_script("home/shims/toy", "echo " + path("home/versions/1/bin/toy").string());
  write_script("home/versions/1/bin/toy", "read five < \"${0%/bin/*}/share/five\"; . \"$1\"");
  write("home/versions/1/share/five", "5\n");
  write("home/diary", "5\n");
  write(kLanguagesFile,
        R"(toy: {extensions: [.toy], locate: [--where], run: [toy, "{program}/{main}"]})");
  environment_["PATH"] = path("home/shims").string() + ":/usr/bin";
  EXPECT_THAT(check("a.toy", "echo $five"), Gets("AC"));
  EXPECT_THAT(check("a.toy", "read x < " + path("home/diary").string() + "; echo $x"), Gets("WA"));
}

INSTANTIATE_TEST_SUITE_P(Both, Languages, kBothSandboxes, kByName);
INSTANTIATE_TEST_SUITE_P(All, EveryLanguage, kBothSandboxesAndUsers, kByName);

}  // namespace
}  // namespace judge::e2e
