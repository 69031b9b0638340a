"""Programs that one version of GCC takes and another refuses."""
import platform

from desk import Desk

REMARK = "// from a template, with bits/stdc++.h\n"
PRAGMAS = '#pragma GCC optimize("O3")\n#pragma GCC target("popcnt")\n'
HEADER = "#include <bits/stdc++.h>\n"
MAIN = """int main() {
  std::vector<int> v{std::istream_iterator<int>(std::cin), {}};
  std::sort(v.begin(), v.end(), [](int a, int b) { return a > b; });
  std::cout << std::to_string(v[0] + v[1]);
}
"""


class TargetPragma(Desk):
    """GCC 13 and 14 refuse it above a standard header."""
    shares_cache = True

    def setUp(self):
        super().setUp()
        if platform.machine() != "x86_64":
            self.skipTest("popcnt is a target for x86-64 only")
        self.problem("sum", {"2 3\n": "5\n"})
        self.judge("precompile", "cpp")

    def test_above_the_header_it_compiles_only_if_it_does_by_hand(self):
        self.write("a.cpp", REMARK + PRAGMAS + HEADER + MAIN)
        by_hand = self.start_other("g++", "-O2", "-std=gnu++20", "-c", "a.cpp")
        by_hand.communicate(timeout=300)
        report = self.json("check", "sum", "a.cpp")
        hints = [(hint["key"], hint["line"]) for hint in report["hints"]]
        self.assertEqual((report["verdict"], hints), ("AC", []) if by_hand.returncode == 0
                         else ("CE", [("compile.target_above_headers", 3)]))

    def test_below_the_header_it_compiles(self):
        self.write("a.cpp", REMARK + HEADER + PRAGMAS + MAIN)
        self.assertEqual(self.json("check", "sum", "a.cpp")["verdict"], "AC")


class MissingAssert(Desk):
    """GCC 16 leaves it out of <bits/stdc++.h>, as this program does with any version."""
    shares_cache = True

    def test_the_hint_names_its_header(self):
        self.problem("p", {"": ""})
        self.write("a.cpp", HEADER + "#undef assert\nint main() { assert(1); }")
        hint, = self.json("check", "p", "a.cpp")["hints"]
        self.assertIn("assert needs #include <assert.h>", hint["message"])


class OldC(Desk):
    """GCC 14 refuses a function that was not declared, or has no type."""
    shares_cache = True

    def test_it_compiles_as_part_of_another_judges_package(self):
        self.write_all("old", {"problem.yaml": "name: Old", "data/secret/1.in": "",
                               "data/secret/1.ans": "5",
                               "submissions/accepted/a.c": 'main() { puts("5"); return 0; }'})
        self.assertRegex(self.judge("verify", "old").stdout, r"a\.c.*\bAC\b")
