"""BAPCtools' generators.yaml. The seeds and the names here are those that BAPCtools gives."""
import os
import shutil

from setters import SetterDesk

NEW = "problem_format_version: 2025-09\nname: P\nlimits: {time_limit: 1}\n"
SOLUTION = "solution: /submissions/accepted/a.c\n"
COPIER = '#include <stdio.h>\nint main() { for (int c; (c = getchar()) > 0;) putchar(c); }'
PRINTER = """#include <stdio.h>
int main(int n, char** words) { for (int i = 1; i < n; ++i) printf("[%s]", words[i]); puts(""); }"""
EVERYTHING = SOLUTION + r"""
random_salt: pepper
generators:
  pair: [start.py, words.txt]
data:
  secret:
    data:
      - seeded: print.c {seed} {{N}}
      - '': print.c 'a b' "c\"" $HOME; s={seed:7}
      - many: {generate: 'print.c {count} {seed}', count: -1..=1, random_salt: ''}
      - few: {generate: 'print.c {count}', count: [10, 2]}
      - inner:
          test_group.yaml: {output_validator_args: [case_sensitive]}
          include: [given]
          data:
            pair: pair
            files: {generate: 'files.py {name} {seed}', retries: 3}
            other: {in: x, solution: /generators/other.py}
      - copied: {copy: manual/m}
      - script: shell.sh 6
  sample:
    data:
      - given: {in: a, ans: A, in.download: {link: in}}
  invalid_input:
    data:
      bad: {in: bad}
"""
PROGRAMS = {
    "generators/start.py": "import os\nfrom lib import part\n"
    "print(part.WORD, open(os.path.dirname(__file__) + '/words.txt').read())",
    "generators/lib/part.py": "WORD = 'n'", "generators/words.txt": "w",
    "generators/files.py": "import sys\nassert int(sys.argv[2]) % 3 == 0\n"
    "for end in ('.in', '.ans'):\n    open(sys.argv[1] + end, 'w').write(sys.argv[2] + end)",
    "generators/other.py": "import sys\nprint(sys.argv[0][-8:-3])",
    "generators/shell.sh": "seq {{N}} $1",
    "generators/manual/m.in": "m\n", "generators/manual/m.ans": "M\n"}


def secret(*entries):
    return SOLUTION + "data:\n  secret:\n    data:\n" + "".join(f"      - {e}\n" for e in entries)


class GeneratorsTest(SetterDesk):
    shares_cache = True

    def package(self, rules, files=(), settings=NEW):
        self.write_all("p", {"problem.yaml": settings, "generators/generators.yaml": rules,
                             "generators/print.c": PRINTER, "submissions/accepted/a.c": COPIER,
                             **dict(files)})

    def check(self, problem="p", exit=0):
        return self.json("check", problem, "p/submissions/accepted/a.c", "--no-diagnosis",
                         exit=exit)

    def made(self):
        """The files of data/, as a contest gets them."""
        shutil.rmtree(self.folder / "c", ignore_errors=True)
        self.judge("contest", "init", "c", "--problem", "p", "--teams", "1")
        return {name: content.decode() for name, content in
                self.snapshot("c/problems/p/data").items() if content is not None}

    def test_every_kind_of_rule_makes_the_files_that_bapctools_makes(self):
        self.package(EVERYTHING, PROGRAMS, NEW + "constants: {N: 5}")
        before = self.snapshot("p")
        echoed = {"02-seeded": "[1866263358][5]\n", "03": '[a b][c"][$HOME;][s=2034607405]\n',
                  "04-many--1": "[-1][1991804520]\n", "05-many-00": "[0][1649568307]\n",
                  "06-many-01": "[1][1850041413]\n", "07-few-10": "[10]\n", "08-few-2": "[2]\n",
                  "1-inner/pair": "n w\n", "10-script": "5\n6\n"}
        pairs = {**{f"secret/{name}": (text, text) for name, text in echoed.items()},
                 "sample/01-given": ("a\n", "A\n"), "secret/1-inner/01-given": ("a\n", "A\n"),
                 "secret/1-inner/files": ("1954134297.in", "1954134297.ans"),
                 "secret/1-inner/other": ("x\n", "other\n"), "secret/09-copied": ("m\n", "M\n")}
        self.assertEqual(self.made(), {
            "invalid_input/bad.in": "bad\n", "sample/01-given.in.download": "a\n",
            "secret/1-inner/01-given.in.download": "a\n",
            **{name + end: text for name, pair in pairs.items()
               for end, text in zip((".in", ".ans"), pair)}})
        report = self.check(exit=1)
        self.assertEqual([test["name"] for test in report["tests"] if test["verdict"] != "AC"],
                         [f"secret/1-inner/{name}" for name in ("01-given", "files", "other")])
        self.assertEqual((report["warnings"], self.snapshot("p")), ([], before))

    def test_a_change_makes_the_tests_anew_and_a_time_limit_is_derived_from_them(self):
        self.package(secret("a: print.c 1").replace(SOLUTION, ""), settings="")
        self.assertEqual(self.made()["secret/1-a.ans"], "[1]\n")
        self.assertEqual(self.read("c/problems/p/.timelimit"), "1\n")
        for name, old, new, answer in (
                ("generators/generators.yaml", "c 1", "c 'b c'", "['b][c']\n"),
                ("generators/print.c", "[%s]", "%s", "'bc'\n"),
                ("submissions/accepted/a.c", "putchar(c)", "putchar(42)", "*****")):
            self.write(f"p/{name}", self.read(f"p/{name}").replace(old, new))
            self.assertEqual(self.made()["secret/1-a.ans"], answer)

    def test_complete_data_is_used_as_it_is_and_partial_data_is_made_anew(self):
        self.package(secret("a: {in: new}", "b: absent.py"), {
            f"data/secret/{name}.{end}": "old\n" for name in ("1-a", "2-b", "3-c")
            for end in ("in", "ans")})
        for file in (self.folder / "p/data/secret").iterdir():
            os.utime(file, (0, 0))
        report = self.check()
        self.assertEqual(len(report["tests"]), 3)
        self.assertRegex(str(report["warnings"]),
                         "1-a.in.*used as it is.*3-c.in.*does not list.*yaml.*changed after")
        self.package(secret("a: {in: new}", "b: print.c 2", "d: print.c 3"))
        (self.folder / "p/data/secret/3-c.ans").unlink()
        made = self.made()
        self.assertEqual([made[f"secret/{name}.ans"] for name in ("1-a", "2-b", "3-c", "3-d")],
                         ["new\n", "[2]\n", "old\n", "[3]\n"])
        self.assertRegex(str(self.check()["warnings"]), "2-b.in.*its version is used")

    def test_a_stored_problem_that_lacks_tests_still_opens_and_says_so(self):
        self.package(secret("a: {in: a}"))
        self.made()
        self.write("c/problems/p/generators/generators.yaml", secret("a: {in: a}", "b: {in: b}"))
        self.judge("contest", "export", "c", "--out", "results")
        self.assertIn("lacks 1 of its tests", self.judge("list", "--root", "c").stderr)

    def test_the_oldest_form_numbers_each_folder_and_keeps_inputs_in_data(self):
        self.package(SOLUTION + """
data:
  sample: {type: directory, data: {'1': }}
  secret:
    type: directory
    data:
      - a: manual/m.in
      - g: {type: directory, data: [b: {input: 'print.c {seed}'}]}
""", {"data/sample/1.in": "1\n", "generators/manual/m.in": "m\n", ".timelimit": "1"}, "")
        self.assertEqual({name: text for name, text in self.made().items() if ".ans" in name},
                         {"sample/1.ans": "1\n", "secret/1-a.ans": "m\n",
                          "secret/2-g/1-b.ans": "[646112666]\n"})

    def test_an_interactive_problem_gets_empty_answers(self):
        self.package(secret("a: {in: a}"), {"output_validator/v.c": "int main() { return 42; }"},
                     NEW + "type: interactive")
        self.assertEqual(self.made(), {"secret/1-a.in": "a\n", "secret/1-a.ans": ""})

    def test_what_cannot_be_made_is_an_error_and_never_fewer_tests(self):
        self.write("outside.in", "secret")
        for entry, cause in (
                ("a: absent.py", r"yaml:6: .*there is no generators/absent.py"),
                ("a: g.xyz", r"yaml:6: .*g.xyz: the extension '.xyz' is not"),
                ("a: g.py", r"yaml:6: .*No module named 'absent_module'"),
                ("a: quiet.c", "printed nothing"),
                ("a: {in: a, solution: /generators/g.py}", "generators/g.py exited with code 1"),
                ("a: {generat: print.c}", "a test needs 'generate'"),
                ("a: {ans: a}", "has no input"),
                ("a: {copy: nothing}", "there is no generators/nothing.in"),
                ("a: {copy: ../../outside}", "leads out of the package"),
                ("a: /bin/echo 1", "leads out of the package"),
                ("a: {in: a, solution: /../outside.in}", "leads out of the package"),
                ("../../a: {in: a}", "a name needs"),
                ("a: {in: a, count: 1001}", "from 1 to 1000 tests"),
                ("a: print.c {seed} {seed:2}", "only one {seed}"),
                ("a: print.c 'b", "never closed"),
                ("a: {include: [b]}", "names no earlier test"),
                ("a: [", "not valid YAML")):
            with self.subTest(entry):
                self.package(secret("good: {in: a}", entry), {
                    "generators/g.xyz": "1", "generators/g.py": "import absent_module",
                    "generators/quiet.c": "int main() {}"})
                self.assertRegex(self.judge("check", "p", "p/submissions/accepted/a.c",
                                            exit=2).stderr, cause)
        self.package(secret("a: {in: a, cuont: 2}"))
        self.assertIn("cuont' is not known", str(self.check()["warnings"]))
