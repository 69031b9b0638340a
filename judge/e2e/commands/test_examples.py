"""The examples of passes, communication, scoring and the like, under each command."""
import shutil

from desk import REPOSITORY
from setters import SetterDesk

# What each labelled solution scores.
SCORES = {
    "cms-checker": [75], "communication": [0], "included-tests": [30, 0], "language-flags": [0],
    "multi-pass": [50], "nested-groups": [70, 30], "work-files": [0],
    "numbers": [100, 50], "pattern": [100, 50], "function": [100, 50],
}


class ExamplesTest(SetterDesk):
    shares_cache = True

    def setUp(self):
        super().setUp()
        shutil.copytree(REPOSITORY / "docs/examples", self.folder, dirs_exist_ok=True)

    def test_each_verifies_with_the_scores_that_it_shows(self):
        for name, scores in SCORES.items():
            with self.subTest(name):
                found = self.verify(name)
                self.assertEqual([each["score"] for each in found["solutions"]], [100, *scores])

    def test_the_best_known_answers_are_out_of_the_references_reach(self):
        self.assertEqual([each["verdict"] for each in self.verify("best-known")["solutions"]],
                         ["PC", "AC", "PC"])

    def test_grade_gives_the_same_marks(self):
        for name, source, mark in (("nested-groups", "forgets-400.c", 70),
                                   ("included-tests", "uses-int.c", 30),
                                   ("multi-pass", "relies-on-order.c", 50),
                                   ("communication", "solution.c", 100)):
            self.write(f"{name}-class/ann/{name}.c", self.read(f"{name}/reference/{source}"))
            ann, = self.json("grade", f"{name}-class", "--problem", name,
                             "--out", f"{name}-marks")["students"]
            self.assertEqual(ann["total"], mark, name)

    def test_export_names_what_a_package_cannot_hold(self):
        for name, cause in (("communication", "a CMS manager"), ("named-files", "named files")):
            self.assertIn(cause, self.judge("export", name, "--out", "out", exit=2).stderr)
            self.assertFalse((self.folder / "out").exists())
        self.assertIn("'language_flags' is left out",
                      self.judge("export", "language-flags", "--out", "out").stderr)

    def test_inner_groups_are_set_in(self):
        check = ("check", "nested-groups", "nested-groups/reference/forgets-400.c",
                 "--no-diagnosis")
        text = self.judge(*check, exit=1).stdout
        self.assertIn("\nordinary  40/40\n  ordinary/common  40/40\n    ordinary/common/1 ", text)
        self.assertIn("\ncenturies  30/60\n  centuries/1 ", text)
        self.assertIn("First failure: centuries/2", text)
        self.assertIn("\n  ordinary: 3 tests, 40 points\n    ordinary/common: 1 test,",
                      self.judge("show", "nested-groups").stdout)
        self.assertIn("groups: ordinary/common, ordinary/leap, centuries;",
                      self.judge("verify", "nested-groups").stdout)
        self.assertEqual([each["score"] for each in self.json(*check)["groups"]
                          if each.get("subtask", True)], [40, 30])

    def test_a_group_says_what_it_includes(self):
        check = ("check", "included-tests", "included-tests/reference/forgets-zero.c",
                 "--no-diagnosis")
        self.assertIn("\nlarge  0/70  WA  with the tests of small\n",
                      self.judge(*check, exit=1).stdout)
        self.assertIn("large: 1 test, 70 points, with the tests of small",
                      self.judge("show", "included-tests").stdout)
        for result in (self.json(*check), self.json("show", "included-tests")):
            self.assertEqual(result["groups"][1]["includes"], ["small"])
