"""Answers that are the best known, or written by hand."""
import re

from setters import SetterDesk

# Any number up to the input is sound, and a larger one is better.
READ = """import sys
def number(path):
    text = open(path, errors='replace').read().strip()
    return int(text) if text.isdigit() else None
"""
TESTLIB = READ + """most, output, answer = map(number, sys.argv[1:4])
if output is None or output > most: exit('no such number')
if output < answer: exit('too small')
exit(%s if output > answer else 0)
"""
CMS = READ + """most, answer, output = map(number, sys.argv[1:4])
print(0 if output is None or output > most else output / answer)
"""
CHECKERS = {"fails": (TESTLIB % 3, "testlib"), "accepts": (TESTLIB % 0, "testlib"),
            "overpays": (CMS, "cms")}


class KeptAnswersTest(SetterDesk):
    shares_cache = True

    def setUp(self):
        super().setUp()
        self.write_all("p", {"reference/solution.py": "print(5)", "best.py": "print(input())",
                             "testdata/main/1.in": "10\n", "testdata/main/1.ans": "8\n",
                             "testdata/main/2.in": "5\n", "testdata/main/2.ans": "5\n"})
        self.spec()

    def spec(self, keys="keep_answers: true", checker="fails"):
        source, protocol = CHECKERS[checker]
        self.write("p/checker.py", source)
        self.write("p/spec.yaml", f"checker: {{source: checker.py, protocol: {protocol}}}\n{keys}")

    def test_a_better_output_gets_full_marks_whatever_the_checker_does_with_it(self):
        for checker in CHECKERS:
            self.spec(checker=checker)
            report = self.json("check", "p", "p/best.py", exit=0)
            self.assertEqual([each.get("beats_answer") for each in report["tests"]], [True, None])
            self.assertEqual(report["score"], 100)
        self.assertIn("It beats the best known answer of main/1.",
                      self.judge("check", "p", "p/best.py").stdout)

    def test_an_unsound_output_or_answer_beats_nothing(self):
        self.write("p/cheat.py", "print(99)")
        self.assertEqual(self.json("check", "p", "p/cheat.py")["score"], 0)
        self.write("p/testdata/main/1.ans", "eight\n")
        self.assertEqual(self.json("check", "p", "p/best.py", exit=3)["verdict"], "JE")

    def test_an_answer_that_is_not_kept_cannot_be_beaten(self):
        self.spec("keep_answers: [main/2]")
        self.assertEqual(self.json("check", "p", "p/best.py", exit=3)["verdict"], "JE")

    def test_regen_keeps_the_better_of_the_two(self):
        changes, = self.json("regen", "p", "--check", exit=0)["problems"]
        self.assertEqual((changes["changed"], changes["kept"]), ([], ["main/1.ans"]))
        self.assertTrue(self.verify()["ok"])
        said = self.judge("regen", "p", "--solution", "p/best.py").stderr
        with open(re.search("copy (.*) back", said)[1]) as rescued:
            self.assertEqual(rescued.read(), "8\n")
        self.judge("regen", "p", "--force")
        self.assertEqual(self.read("p/testdata/main/1.ans"), "10\n")

    def test_verify_and_grade_tell_the_setter(self):
        self.write("p/reference/best.py", self.read("p/best.py"))
        self.spec("keep_answers: true\nsolutions: {best.py: AC}")
        self.assertRegex(self.judge("verify", "p").stdout,
                         "best.py: it beats the best known answer of main/1.*regen p --solution")
        self.write("class/ann/p.py", self.read("p/best.py"))
        self.assertIn("ann beats the best known answer of main/1",
                      self.judge("grade", "class", "--problem", "p", "--out", "marks").stderr)

    def test_an_unsound_output_stops_the_reference_but_not_a_challenger(self):
        self.write("p/reference/solution.py", "print(9)")
        self.assertIn("rejects its output on test main/2", self.judge("regen", "p", exit=2).stderr)
        self.expect_errors("solution.py.*rejects its output on test main/2")
        self.judge("regen", "p", "--solution", "p/reference/solution.py")
        self.assertEqual([self.read(f"p/testdata/main/{n}.ans") for n in (1, 2)], ["9\n", "5\n"])

    def test_a_challenger_spoils_no_answer_and_may_fail_some_tests(self):
        self.spec("keep_answers: [main/1]")
        self.write("p/large.py", "n = int(input()); print(n if n > 5 else 1)")
        self.judge("regen", "p", "--solution", "p/large.py")
        self.assertEqual([self.read(f"p/testdata/main/{n}.ans") for n in (1, 2)], ["10\n", "5\n"])
        self.write("p/testdata/main/1.ans", "8\n")
        self.write("p/large.py", "n = int(input()); assert n > 5; print(9)")
        self.assertIn("it fails on test main/2, so that answer is kept",
                      self.judge("regen", "p", "--solution", "p/large.py").stderr)
        self.assertEqual([self.read(f"p/testdata/main/{n}.ans") for n in (1, 2)], ["9\n", "5\n"])

    def test_a_kept_sample_does_not_excuse_the_reference(self):
        self.write_all("p/testdata", {"sample/1.in": "9\n", "sample/1.ans": "8\n",
                                      "main/1.ans": "5\n"})
        self.spec("keep_answers: [sample]")
        self.expect_errors("solution.py.*must get AC, but gets WA on sample/1")

    def test_a_misspelt_name_is_refused_before_the_first_test_is_generated(self):
        self.write("p/generate.py", "print(7)")
        keys = ("keep_answers: [%s, made/01]\n"
                "groups: [{name: main}, {name: made, generate: [{generator: generate.py}]}]")
        self.spec(keys % "mian")
        self.assertIn("did you mean 'main'", self.judge("regen", "p", exit=2).stderr)
        self.spec(keys % "main")
        self.judge("regen", "p")
        self.assertEqual(self.read("p/testdata/main/1.ans"), "8\n")

    def test_a_kept_answer_may_wait_for_an_input_that_is_numbered_after_the_setters_own(self):
        self.write_all("p", {"generate.py": "print(7)", "testdata/made/01.in": "5\n"})
        keys = ("keep_answers: [made/%s]\n"
                "groups: [{name: main}, {name: made, generate: [{generator: generate.py}]}]")
        self.spec(keys % "01")
        self.judge("regen", "p", "--solution", "p/best.py")
        (self.folder / "p/testdata/made/02.in").unlink()
        self.spec(keys % "03")
        self.assertIn("no group or test", self.judge("regen", "p", exit=2).stderr)
        self.spec(keys % "02")
        self.judge("regen", "p")
        self.assertEqual([self.read(f"p/testdata/made/02.{end}") for end in ("in", "ans")],
                         ["7\n", "7\n"])

    def test_export_says_that_it_leaves_the_key_out(self):
        for keys, count in ("keep_answers: true", 1), ("", 0):
            self.spec(keys)
            said = self.judge("export", "p", "--out", f"out{count}").stderr
            self.assertEqual(said.count("'keep_answers' is left out"), count)
            self.assertEqual(self.read(f"out{count}/data/secret/000001-main/000001-1.ans"), "8\n")

    def test_an_answer_to_an_input_that_has_changed_is_replaced(self):
        self.write("p/generate.py", "import sys; print(sys.argv[1])")
        groups = ("keep_answers: true\ngroups: [{name: main}, "
                  "{name: made, generate: [{generator: generate.py, args: [%d]}]}]")
        self.spec(groups % 20)
        self.judge("regen", "p", "--solution", "p/best.py")
        self.spec(groups % 6)
        self.assertIn("was for another input", self.judge("regen", "p").stderr)
        self.assertEqual(self.read("p/testdata/made/01.ans"), "5\n")

    def test_a_sample_that_was_written_by_hand(self):
        self.write_all("q", {"spec.yaml": "keep_answers: [sample]\ncompare: {abs: 0.01}",
                             "reference/solution.py": "print(1 / int(input()))",
                             "testdata/sample/1.in": "3\n", "testdata/sample/1.ans": "0.33\n"})
        self.judge("regen", "q")
        self.write("q/testdata/sample/1.in", "2\n")
        self.assertIn("disagrees with this kept answer", self.judge("regen", "q", exit=2).stderr)
        self.write("q/spec.yaml", "keep_answers: [samples]")
        self.assertIn("did you mean 'sample'", self.judge("regen", "q", exit=2).stderr)
        self.assertEqual(self.read("q/testdata/sample/1.ans"), "0.33\n")
