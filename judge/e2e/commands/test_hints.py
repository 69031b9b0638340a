"""Each beginner's program gets the hint that it deserves, at its own line."""
import re
from pathlib import Path

from desk import Desk, sections

HEADERS = {
    ".cpp": "#include <algorithm>\n#include <fstream>\n#include <iostream>\n#include <numeric>\n"
            "#include <stack>\n#include <vector>\nusing namespace std;\n",
    ".c": "#include <assert.h>\n#include <stdio.h>\n#include <stdlib.h>\n",
}
SUMS = {"2 3\n": "5\n", "2000000000 2000000000\n": "4000000000\n"}
PROBLEMS = {
    "sum": ("", SUMS),
    "files": ("files: {input: sum.in, output: sum.out}", SUMS),
    "talk": ("interactor: {source: talk.py, protocol: kattis}", {"": ""}),
    "pairs": ("output_limit: 1MiB", {"1 2\n3 4\n": "3\n7\n"}),
    "reverse": ("", {"3\n1 2 3\n": "3 2 1\n", "7\n1 2 3 4 5 6 7\n": "7 6 5 4 3 2 1\n"}),
    "mean": ("compare: {abs: 1e-7}", {"3\n10 20 41\n": "23.666666667\n"}),
    "brackets": ("", {"(())\n": "YES\n", ")(()\n": "NO\n"}),
}


def beginners_programs():
    for heading, code in sections("beginners.txt"):
        name, problem, pattern = re.fullmatch(r"(\S+) (\w+): (.*)", heading).groups()
        yield name, problem, pattern, HEADERS.get(Path(name).suffix, "") + code + "\n"


class HintsTest(Desk):
    shares_cache = True

    def setUp(self):
        super().setUp()
        for name, (keys, tests) in PROBLEMS.items():
            self.problem(name, tests, f"time_limit: 500ms\n{keys}")
        self.write("talk/talk.py", "print(2, 3, flush=True)\ninput()\nprint(0)\nexit(42)")

    def test_beginners_programs(self):
        headers = ",".join(re.findall("<(.*)>", HEADERS[".cpp"]))
        self.judge("precompile", f"cpp:{headers}", f"cpp+checks:{headers}")  # only for speed
        for name, problem, pattern, code in beginners_programs():
            with self.subTest(name):
                self.write(name, code)
                slower = ["--time-limit", "3s"] if name.endswith((".java", ".js")) else []
                report = self.json("check", problem, name, *slower)
                self.assertEqual(report["verdict"] == "AC", name == "correct.cpp", report)
                hints = report["hints"]
                if pattern == "none":
                    self.assertEqual(hints, [])
                    continue
                fitting = [hint for hint in hints if re.search(pattern, hint["message"])]
                self.assertTrue(fitting, report)
                for number, line in enumerate(code.split("\n"), 1):
                    if "HERE" in line:
                        self.assertEqual((fitting[0]["line"], fitting[0]["file"],
                                          fitting[0]["code"]), (number, name, line.strip()))

    def test_recursion_that_was_seen_is_not_also_warned_of(self):
        self.write("a.c", "int f(int n) {\nreturn f(n + 1); }\nint main() { return f(0); }")
        hint, = self.json("check", "sum", "a.c")["hints"]
        self.assertEqual(hint["line"], 2)
        self.assertIn("the stack ran out", hint["message"])

    def test_the_line_is_found_in_both_sandboxes_and_in_a_header(self):
        self.write("mine/main.c", '#include <stdio.h>\n#include "add.h"\n'
                   'int main() { int a, b; scanf("%d %d", &a, &b); printf("%d", add(&a, b)); }')
        self.write("mine/add.h", "\nint add(int* a, int b) { return a[b]; }")
        for sandbox in self.sandboxes():
            hint, = self.json("check", "sum", "mine", "--sandbox", sandbox)["hints"]
            self.assertEqual((hint["file"], hint["line"], hint["test"]), ("add.h", 2, "1"))

    def test_the_sanitizers_get_their_options_in_both_sandboxes(self):
        """Without them, an abort has no trace."""
        self.write("a.cpp", HEADERS[".cpp"] + "int main() { return vector<int>().at(1); }")
        for sandbox in self.sandboxes():
            hint, = self.json("check", "sum", "a.cpp", "--sandbox", sandbox)["hints"]
            self.assertEqual(hint["line"], 8, sandbox)

    def test_the_verdict_comes_first_and_diagnosis_can_be_turned_off(self):
        self.write("a.c", HEADERS[".c"] + 'int main() { int a, b; scanf("%d %d", &a, &b);\n'
                   'printf("%d", a + b); }')
        lines = self.judge("check", "sum", "a.c", exit=1).stdout.splitlines()
        hint = next(i for i, line in enumerate(lines) if line.startswith("Hint: line 5: a signed"))
        self.assertEqual(lines[hint + 1].strip(), '5 | printf("%d", a + b); }')
        self.assertRegex(lines[-1], "^WA wrong answer: 50/100")
        self.assertIn(lines[-1], lines[:hint])
        quick = self.json("check", "sum", "a.c", "--no-diagnosis")
        self.assertEqual((quick["verdict"], quick["score"], quick["hints"]), ("WA", 50, []))
