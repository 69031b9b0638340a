"""A spec's constants reach all that the setter wrote, and nothing else."""
from setters import SetterDesk

SPEC = """constants: {max_n: %d, greeting: %s, big: 2e5}
validator: validator.py
checker: {source: checker.c, protocol: kattis}
attachments: [start.py, data.bin]
scoring: %s
groups:
  - {name: sample, points: 0, public: true}
  - name: main
    validator_args: ["--most={{max_n}}"]
    generate: [{generator: generate.py, args: [{{max_n}}]}]
"""
FILES = {
    "generate.py": "import sys\nprint(sys.argv[1])",
    "validator.py": "import sys\nassert sys.argv[1:] in ([], ['--most={{max_n}}'])\n"
                    "assert 1 <= int(sys.stdin.read()) <= {{max_n}}",
    "most.h": "enum { kMost = {{max_n}} };",
    "checker.c": '#include <stdio.h>\n#include "most.h"\n'
                 'int main() { int x = 0, a[1][1] = {{x}};\n'
                 '  return scanf("%d", &a[0][0]) == 1 && a[0][0] == kMost ? 42 : 43; }',
    "reference/solution.py": "print({{max_n}})",
    "testdata/sample/1.in": "1\n",
    "start.py": "MOST = {{max_n}}\r\n".encode("utf-16"),
    "data.bin": b"\0\1\2\xff{{max_n}}",
    "statement.md": "{{greeting}}: $x^{{n}} \\le {{big.tex}}$, a_{{big}}, $2^{{big}}$, "
                    "{{{max_n}}}, {{x}}.\n\n"
                    "{{scoring}}\n\nFor points.\n\n{{otherwise}}\nTo solve.\n\n{{endscoring}}\n\n"
                    "{{nextsample}}\n",
    "statement.zh.md": "至多 {{max_n}} 个\r\n\r\n{{nextsample}}\r\n".encode("gbk"),
}


class ConstantsTest(SetterDesk):
    shares_cache = True

    def setUp(self):
        super().setUp()
        self.write_all("p", {**FILES, "spec.yaml": SPEC % (7, "Hello", "sum")})

    def warnings(self, command):
        return [each["message"] for each in self.json(command, "p")["warnings"]]

    def test_they_reach_the_setters_files_and_a_change_makes_tests_stale(self):
        self.judge("regen", "p")
        self.assertEqual([self.read(f"p/testdata/main/01.{part}") for part in ("in", "ans")],
                         ["7\n", "7\n"])
        self.assertEqual(self.warnings("show"), [])
        self.assertIn("Hello: $x^{{n}} \\le 2 \\cdot 10^{5}$, a_2e5, $2^{2e5}$, "
                      "{7}, {{x}}.\n\nFor points.\n\n#", self.json("show", "p")["statement"])
        self.assertIn("至多 7 个", self.judge("show", "p", "--lang", "zh").stdout)
        self.assertEqual(self.json("check", "p", "p/reference/solution.py")["verdict"], "AC")
        self.write("mine.py", "print('{{max_n}}')")
        self.assertEqual(self.json("check", "p", "mine.py")["verdict"], "WA")

        self.write("p/spec.yaml", SPEC % (9, "Hello", "sum"))
        self.assertIn("main/01.in: it is stale", self.judge("verify", "p", exit=1).stdout)
        changes, = self.json("regen", "p")["problems"]
        self.assertEqual(changes["changed"], ["main/01.ans", "main/01.in", "sample/1.ans"])

    def test_an_export_has_their_values_and_no_scoring_unless_it_is_scored(self):
        self.write("p/spec.yaml", SPEC % (7, "Hello", "all"))
        self.judge("regen", "p")
        self.judge("export", "p", "--out", "out")
        files = {name: content for name, content in self.snapshot("out").items() if content}
        self.assertEqual([name for name in files if b"{{max_n}}" in files[name]],
                         ["attachments/data.bin"])
        self.assertEqual(files["attachments/start.py"], b"MOST = 7\n")
        self.assertIn(b"{{x}}.\n\nTo solve.\n\n{{nextsample}}", files["statement/problem.en.md"])

    def test_slips_are_named(self):
        self.write("p/statement.md", "{{max_m}} {{ big }}\n{{scoring}}\nPoints")
        found = self.warnings("show")
        for message, part in zip(found, ("did you mean 'max_n'", "did you mean 'big'",
                                         "never closed"), strict=True):
            self.assertIn(part, message)
        for keys, fault in (("constants: {nextsample: 1}", "meaning of its own"),
                            ("constants: {max-n: 1}", "cannot name a constant"),
                            ("constants: {a: 1, b: {{a}}}", "made of another"),
                            ("constants: {a: [1]}", "expected one value"),
                            ("constants: {a: 1}\ngroups: [{name: g, validator_args: [{a}]}]",
                             "two pairs of braces")):
            self.write("p/spec.yaml", keys)
            self.assertIn(fault, self.judge("show", "p", exit=2).stderr)

        self.problem("q", {"1\n": "15\n"}, "constants: {max_n: 10^5}\n"
                     "stress: {generator: reference/solution.py, args: [{{maxn}}]}")
        self.write("q/reference/solution.py", "print({{max_n}})")
        said = self.judge("verify", "q").stdout
        self.assertIn("{{maxn}} is no constant, so it stays as it is; did you mean 'max_n'?", said)
        self.assertIn("^ is no power", said)
