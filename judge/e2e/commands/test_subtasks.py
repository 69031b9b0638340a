"""Labels for each group, and tests of the validator and the checker."""
from setters import SetterDesk

GROUPS = """groups:
  - {name: small, points: 30, scoring: all, validator_args: [9]}
  - {name: large, points: 70, scoring: all, validator_args: [99], needs: [small]}
"""
VALIDATOR = """import re, sys
text = sys.stdin.read()
if not re.fullmatch(r'[1-9]\\d*\\n', text) or int(text) > int(sys.argv[1]):
    exit('n is out of range')
"""


class SubtaskDesk(SetterDesk):
    shares_cache = True

    def setUp(self):
        super().setUp()
        self.write_all("p", {
            "validator.py": VALIDATOR, "statement.md": "# Echo\n",
            "reference/solution.py": "print(input())", "reference/digit.py": "print(input()[0])",
            "testdata/small/1.in": "7\n", "testdata/small/1.ans": "7\n",
            "testdata/large/1.in": "42\n", "testdata/large/1.ans": "42\n"})

    def spec(self, keys, label="WA"):
        self.write("p/spec.yaml", f"{keys}\nvalidator: validator.py\n{GROUPS}"
                                  f"solutions:\n  digit.py: {label}\n")

    def warnings(self, words):
        return [each for each in self.verify()["diagnostics"] if words in each["message"]]


class GroupLabelTest(SubtaskDesk):
    def test_a_label_by_group_and_its_matrix(self):
        self.spec("", "{groups: {small: AC, large: [WA, RE]}, score: 30}")
        _, digit = self.verify()["solutions"]
        self.assertEqual([(each["name"], each["verdict"], each["expected"], each["score"])
                          for each in digit["groups"]],
                         [("small", "AC", ["AC"], 30), ("large", "WA", ["WA", "RE"], 0)])
        shown = self.judge("verify", "p").stdout
        self.assertRegex(shown, r"small +large +score\n +points +30 +70 +100\n")
        self.assertRegex(shown, r"digit.py +AC 30 +WA 0 +30\n")
        self.assertNotIn("apart", shown)

    def test_export_says_what_it_leaves_out(self):
        self.spec("validator_tests: [{input: 0}]", "{score: 30}")
        self.assertRegex(self.judge("export", "p", "--out", "out").stderr,
                         "(?s)each label by group .* left out.*each test of the validator")

    def test_each_miss_is_an_error(self):
        self.spec("", "{verdict: TLE, groups: {small: WA, large: AC, larg: AC}, score: [31, 50]}")
        self.expect_errors(
            "spec.yaml:7: there is no group 'larg'.*'large'", "must get TLE, but gets WA",
            "group 'small' it must get WA, but passes every test",
            "group 'large' it must get AC, but gets WA on large/1", "31 to 50, but scores 30")

    def test_a_group_runs_though_one_that_it_needs_has_failed(self):
        self.write("p/reference/digit.py", "print(42)")
        self.spec("", "{groups: {small: WA, large: AC}, score: 0}")
        _, digit = self.verify()["solutions"]
        self.assertEqual((digit["tests"], digit["score"]), (["WA", "AC"], 0))
        self.assertRegex(self.judge("verify", "p").stdout, r"(?s)WA 0 +AC 0\* +0\n.*\* a group")

    def test_groups_that_no_solution_tells_apart(self):
        self.write("p/reference/digit.py", "print(0)")
        self.spec("")
        warning, = self.warnings("no solution tells group 'large' apart from 'small'")
        self.assertEqual((warning["severity"], warning["line"]), ("warning", 5))

    def test_the_page_keeps_a_compilers_layout_and_tells_of_a_stopped_run(self):
        self.write_all("p/reference", {"digit.py": "while True: pass", "typo.c": "int main( {"})
        self.spec("time_limit: 200ms", "TLE\n  typo.c: {score: 0}")
        (self.folder / "p/statement.md").unlink()
        shown = self.judge("verify", "p", "--html", "v.html", exit=1).stdout
        self.assertRegex(shown, r"digit.py +TLE +stopped at \d+ ms")
        self.assertRegex(self.read("v.html"),
                         r"(?s)>error<.*typo.c.*<pre class=log>[^<]*\n[^<]*\^.*>warning<"
                         r".*Points in each group.*digit.py: stopped at")


class ValidatorTestsTest(SubtaskDesk):
    def test_inputs_that_are_refused(self):
        self.write_all("p/非法", {"zero.in": "0\n", "two.in": "1 2\n"})
        self.spec("validator_tests: [{input_file: 非法}, {input: 10, group: small, message: range}]")
        self.assertEqual(self.verify()["validator_tests"], 3)

    def test_how_an_input_is_typed_or_saved_does_not_get_it_refused(self):
        self.write("p/bad/windows.in", "\ufeff5\r\n")
        self.spec("validator_tests:\n  - {input: 5}\n  - {input_file: bad/windows.in}")
        self.expect_errors("spec.yaml:2: .*accepts", "spec.yaml:3: .*accepts")

    def test_it_must_be_refused_for_every_group_and_for_its_reason(self):
        self.spec("validator_tests:\n  - {input: 10}\n  - {input: 0, message: too long}\n"
                  "  - {input: 0, group: smal}")
        self.expect_errors(":2: .*accepts this input for group 'large'",
                           ":3: .*must say 'too long'.*out of range", ":4: .*no group 'smal'")

    def test_a_validator_that_is_stopped_has_refused_nothing(self):
        self.write("p/validator.py", VALIDATOR.replace(
            "if not", "import os\nif text == '0\\n': os.kill(os.getpid(), 9)\nif not"))
        self.spec("validator_tests: [{input: 0}, {input: 100}]")
        self.expect_errors("spec.yaml:1: the validator must end by itself on this input")


class CheckerTestsTest(SubtaskDesk):
    def setUp(self):
        super().setUp()
        self.write("p/checker.py", """import sys
answer, output = (open(path, errors='replace').read() for path in sys.argv[2:4])
print(1 if output == answer else 0.5 if output == '-' + answer else 0)
print('signed' if output[:1] == '-' else 'plain', file=sys.stderr)
""")

    def cases(self, *lines):
        self.spec("checker_tests:\n" + "".join(f"  - {{{line}}}\n" for line in lines)
                  + "checker: {source: checker.py, protocol: cms}")

    def test_outputs_that_get_their_verdicts(self):
        self.write("p/half.out", "-42\r\n".encode("utf-16"))
        self.cases("test: large/1, output_file: half.out, verdict: PC, share: 0.5, message: signed",
                   "input: 3, answer: 3, output: '', verdict: WA")
        self.assertEqual(self.verify()["checker_tests"], 2)

    def test_each_miss_is_an_error_at_its_line(self):
        self.cases("test: large/1, output: 42, verdict: WA",
                   "test: large/1, output: -42, verdict: PC, share: 0.4",
                   "test: large/1, output: 1, verdict: WA, message: signed",
                   "test: large/2, output: 1, verdict: WA")
        self.expect_errors(":2: .*must get WA, but gets AC", ":3: .*0.4, but earns 0.5",
                           ":4: .*must be told 'signed'", ":5: .*no test 'large/2'")
