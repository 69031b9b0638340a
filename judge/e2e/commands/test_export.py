"""Kattis packages as `export` writes them."""
from desk import REPOSITORY
from setters import SetterDesk

VERSIONS = ("2023-07-draft", "2025-09")
HALF = """import sys
got, wanted = (open(name).read().strip() for name in sys.argv[2:4])
if got == "half":
    print("points 0.5", file=sys.stderr)
exit(7 if got == "half" else int(got != wanted))"""


class ExportTest(SetterDesk):
    shares_cache = True

    def copy_example(self, name):
        example = REPOSITORY / "docs/examples" / name
        self.write_all(name, {file.relative_to(example): file.read_bytes()
                              for file in example.rglob("*") if file.is_file()})

    def expect_the_same(self, name, *sources, versions=VERSIONS):
        for number, version in enumerate(versions):
            package = f"{name}{number}.zip"
            self.judge("export", name, "--out", package, "--format", version)
            for source in sources:
                ours, theirs = (self.json("check", problem, source, "--no-diagnosis")
                                for problem in (name, package))
                for key in ("verdict", "score", "max_score"):
                    self.assertEqual(theirs[key], ours[key], (version, source, key))
            self.assertTrue(self.verify(package)["ok"])

    def test_each_kind_reads_back_with_the_same_verdicts_and_scores(self):
        for name, wrong in (("testlib-checker", "one-times-n.cpp"), ("grader", "transposed.cpp"),
                            ("kattis-interactor", "counts-up.cpp"),
                            ("multi-pass", "relies-on-order.c"), ("included-tests", "uses-int.c"),
                            ("cms-checker", "counts-from-zero.c")):
            self.copy_example(name)
            self.expect_the_same(name, f"{name}/reference/{wrong}")

    def test_so_do_work_files(self):
        self.problem("p", {"1": "1"}, "work_files: [one.txt]")
        self.write_all("p", {"one.txt": "1", "reference/solution.py": "print(*open('one.txt'))"})
        self.expect_the_same("p", "p/reference/solution.py")

    def test_so_do_needs_and_part_points(self):
        self.write_all("p", {"checker.py": HALF, "spec.yaml": """
checker: {source: checker.py, protocol: testlib}
groups:
  - {name: a, points: 10}
  - {name: b, points: 30, scoring: min}
  - {name: c, points: 60, needs: [a]}"""})
        for test in ("a1", "a2", "a3", "b1", "b2", "c1", "c2"):
            self.write_all(f"p/testdata/{test[0]}", {f"{test}.in": test, f"{test}.ans": test})
        sources = [self.write(f"{test}.py", f"print(input().replace('{test}', '{said}'))")
                   for test, said in (("a2", "x"), ("b1", "half"), ("c1", "half"), ("c2", "x"))]
        self.expect_the_same("p", *sources)

    def test_the_draft_carries_any_tree_of_groups_and_2025_names_what_it_cannot(self):
        self.copy_example("nested-groups")
        self.expect_the_same("nested-groups", "nested-groups/reference/never-leaps.c",
                             versions=VERSIONS[:1])
        refusal = self.judge("export", "nested-groups", "--out", "n", "--format", "2025-09", exit=2)
        self.assertIn("group 'ordinary' as it is scored", refusal.stderr)

    def test_all_or_nothing_and_output_only_read_back(self):
        self.problem("p", {"1": "1", "2": "2"}, "output_only: true\nscoring: all")
        self.judge("export", "p", "--out", "q", "--format", "2025-09")
        self.assertIn("type: [pass-fail, submit-answer]", self.read("q/problem.yaml"))
        answers = sorted((self.folder / "q").rglob("*.ans"))
        self.write_all("answers", {file.name: file.read_text() for file in answers})
        self.assertEqual(self.json("check", "q", "answers")["score"], 100)
        self.write(f"answers/{answers[0].name}", "x")
        self.assertEqual(self.json("check", "q", "answers")["score"], 0)

    def test_every_labelled_solution_is_carried_or_named(self):
        self.problem("p", {"1": "1"}, "checker: {source: checker.py, protocol: testlib}\n"
                     "solutions: {half.py: PC, either.py: [AC, TLE], broken.c: CE}")
        self.write_all("p", {"checker.py": HALF, "reference/half.py": "print('half')",
                             "reference/either.py": "print(1)", "reference/broken.c": "?"})
        for number, version in enumerate(VERSIONS):
            said = self.judge("export", "p", "--out", f"q{number}", "--format", version).stderr
            self.assertIn("broken.c: it is left out", said)
            self.assertEqual(
                {each["source"]: each["status"] for each in self.verify(f"q{number}")["solutions"]},
                {"partially_accepted/half.py": "match", "mixed/either.py": "match"})

    def test_a_grader_that_kattis_could_not_start_is_named(self):
        self.problem("p", {"1": "1"}, "grader: {python3: [grader.py]}")
        self.write("p/grader.py", "import solution")
        self.assertIn("only grader is in Python",
                      self.judge("export", "p", "--out", "q", exit=2).stderr)

    def test_the_default_is_what_problemtools_reads(self):
        self.problem("p", {"1": "1"}, "memory_limit: 32MiB")
        self.write_all("p", {"statement.md": "![A ring](r.svg)", "r.svg": "<svg/>",
                             "reference/solution.py": "print(1)"})
        warnings = self.judge("export", "p", "--out", "my-p").stderr
        self.assertRegex(warnings, "(?s)rename it.*wants a validator.*solution.py: it is left out")
        self.assertIn("problem_format_version: 2023-07-draft\n", self.read("my-p/problem.yaml"))
        self.assertEqual(self.read("my-p/statement/problem.en.md"), "A ring (`r.svg`)")
        self.assertEqual(self.read("my-p/attachments/r.svg"), "<svg/>")

    def test_attachments_whose_plain_names_are_alike_stay_apart(self):
        self.problem("p", {"1": "1"}, "attachments: [甲.svg, 乙.svg]")
        self.write_all("p", {"statement.md": "![A](甲.svg) ![C](丙.svg)",
                             "甲.svg": "a", "乙.svg": "b", "丙.svg": "c"})
        self.judge("export", "p", "--out", "q")
        files = {each.name: each.read_text() for each in (self.folder / "q/attachments").iterdir()}
        self.assertEqual(sorted(files.values()), ["a", "b", "c"])
        named = self.read("q/statement/problem.en.md").split("`")[1::2]
        self.assertEqual([files[name] for name in named], ["a", "c"])
