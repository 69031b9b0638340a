"""The shipped problems: stress finds each labelled fault, and verify notices weakened tests."""
import re
import shutil

from desk import REPOSITORY
from setters import SetterDesk


class ShippedTest(SetterDesk):
    shares_cache = True

    def setUp(self):
        super().setUp()
        for part in ("problems", "reference", "testdata"):
            shutil.copytree(REPOSITORY / part, self.folder / part)

    def edit_spec(self, problem, pattern, replacement):
        name = f"problems/{problem}/spec.yaml"
        text, count = re.subn(pattern, replacement, self.read(name))
        self.assertGreater(count, 0, pattern)
        self.write(name, text)

    def labelled(self, problem, verdict):
        names = re.findall(rf"(?m)^  (\S+):\s+{{verdict: {verdict},",
                           self.read(f"problems/{problem}/spec.yaml"))
        self.assertTrue(names)
        return names

    def expect_found(self, problem, solution, verdict, *options):
        """A short --for cuts the shrinking off; a busy machine gets a longer one for the search."""
        source = f"reference/{problem}/{solution}"
        for time in ("1s", "10s", "100s"):
            process = self.start("stress", problem, source, "--for", time, "--out", solution,
                                 *options)
            out, err = process.communicate(timeout=300)
            if process.returncode == 1:
                break
        self.assertEqual(process.returncode, 1, out + err)
        self.assertRegex(out, rf"(?m)^{verdict} ")

        # As a test of the problem, the input must pass the validator and fail in the same way.
        saved, = (self.folder / solution).glob("*.in")
        for file in (saved, saved.with_suffix(".ans")):
            self.write(f"testdata/{problem}/found/{solution}{file.suffix}", file.read_bytes())
        report = self.json("check", problem, source, "--test", f"found/{solution}",
                           "--no-diagnosis", exit=1)
        self.assertEqual(report["verdict"], verdict)

    def expect_all_found(self, problem, verdict, *options):
        self.edit_spec(problem, r"\Z", "  - {name: found, points: 0}\n")
        solutions = self.labelled(problem, verdict)
        for solution in solutions:
            with self.subTest(solution):
                self.expect_found(problem, solution, verdict, *options)
        found = self.folder / "testdata" / problem / "found"
        answers = {file: file.read_bytes() for file in found.glob("*.ans")}
        self.assertEqual(len(answers), len(solutions))
        self.judge("regen", problem)
        self.assertEqual({file: file.read_bytes() for file in answers}, answers)

    def expect_weak(self, problem, solution, tests):
        """Takes away the tests that catch the solution, and the other solutions to save time."""
        for name in tests:
            for suffix in (".in", ".ans"):
                (self.folder / "testdata" / problem / (name + suffix)).unlink()
        self.edit_spec(problem, r"solutions:\n(  .*\n)+", f"solutions:\n  {solution}: WA\n")
        self.judge("regen", problem)
        error, = (each for each in self.verify(problem, exit=1)["diagnostics"]
                  if each["severity"] == "error")
        self.assertIn(solution, error["file"])
        self.assertRegex(error["message"], "tests are weak.*judge stress")

    def test_stress_finds_the_wrong_solutions_of_sudoku_valid(self):
        self.expect_all_found("sudoku-valid", "WA", "--seed", "1")

    def test_stress_finds_the_wrong_solutions_of_sudoku_checker(self):
        self.expect_all_found("sudoku-checker", "WA", "--seed", "1")

    def test_stress_finds_the_wrong_solutions_of_target_sudoku(self):
        self.expect_all_found("target-sudoku", "WA", "--seed", "1")

    def test_stress_finds_the_slow_solutions_of_target_sudoku(self):
        self.edit_spec("target-sudoku", "time_limit: 2s", "time_limit: 400ms")
        self.edit_spec("target-sudoku", r"  - \{name: extreme.*\n", "")
        shutil.rmtree(self.folder / "testdata/target-sudoku/extreme")
        self.expect_all_found("target-sudoku", "TLE", "--seed", "1")

    def test_sudoku_valid_is_weak_without_a_latin_square_of_even_boxes(self):
        self.expect_weak("sudoku-valid", "only-sums-boxes.cpp", ["main/boxes-sum-45-with-repeats"])

    def test_sudoku_checker_is_weak_without_large_correct_grids(self):
        self.edit_spec("sudoku-checker", r"(--size, [4-9], --fill, \d+, --repeat), none",
                       r"\1, row")
        self.expect_weak("sudoku-checker", "fifteen-slots.cpp",
                         ["large/n4-full", "large/n10-full", "large/n4-sixteen-above-one"])

    def test_target_sudoku_is_weak_without_conflicting_clues(self):
        self.edit_spec("target-sudoku", r"\w+-conflict", "solvable")
        self.expect_weak("target-sudoku", "ignores-conflicts.cpp",
                         ["easy/conflicting-clues-fillable", "easy/conflicting-clues-only-in-box",
                          "easy/full-grid-with-conflict"])
