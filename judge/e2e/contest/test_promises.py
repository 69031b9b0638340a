"""What each release stored opens whole, and what it offered to programs is still there."""
import contextlib
import json
import sqlite3

from interface import facts, records
from releases import RELEASES, ReleaseTest, like, snapshot

GRADE = "grade", "class", "--problem", "sum", "--out", "marks", "--json"


def unmeasured(students):
    """Without what differs when a program is run again, or on another machine."""
    measured = {"cpu_ms", "wall_ms", "memory_kib", "toolchain", "sandbox"}
    return json.loads(json.dumps(students), object_hook=lambda each: {
        key: value for key, value in each.items() if key not in measured})


class Promises(ReleaseTest):
    def test_commands_options_exit_codes_keys_and_routes(self):
        for contest in self.each_release():
            self.expect_facts(facts(self.scene, contest.serve()), "interface.txt")

    def test_a_problem(self):
        for _ in self.each_release():
            self.scene.judge("regen", "sum", "--check")
            self.scene.judge("verify", "sum")
            report = json.loads(self.scene.judge("check", "sum", "class/ann.py", "--json").stdout)
            self.assertEqual((report["score"], [test["name"] for test in report["tests"]]),
                             (100, ["sample/1", "main/01", "main/02"]))
            self.assertEqual(snapshot(self.scene.folder / "sum"), snapshot(self.release / "sum"))

    def test_problems_with_constants_kept_answers_and_transcripts(self):
        for _ in self.each_release(RELEASES[1:]):
            for name in ("array", "heaps", "guess"):
                self.scene.judge("verify", name)  # which also finds whatever regen would change

    def test_a_grade_folder(self):
        for _ in self.each_release():
            graded = json.loads(self.scene.judge(*GRADE).stdout)
            # The keys that 0.1.0 kept cannot be trusted, so its programs are judged once more.
            self.assertEqual((graded["judged"] + graded["reused"], graded["moved"]), (3, []))
            saved = self.saved("students.json")
            self.assertEqual(unmeasured(like(graded["students"], saved)), unmeasured(saved))
            self.assertEqual(list((self.scene.folder / "marks").rglob("*.new.*")), [])
            again = json.loads(self.scene.judge(*GRADE).stdout)
            self.assertEqual((again["judged"], again["reused"], again["moved"]), (0, 3, []))

    def test_a_contest(self):
        for contest in self.each_release():
            self.expect_saved(records(contest.serve()), "records.json")
            self.assertEqual(len(contest.log_in("team02").get("~/clarifications")), 2)
            self.assertEqual(contest.jury.rejudging(problem_id="sum")["changes"], [])

    def test_a_contest_with_problems_that_are_now_refused_or_read_otherwise(self):
        pair = {"input/input0.txt": "1", "output/output0.txt": "1"}
        problems = {
            "syzoj": {"problem.yml": "", "1.in": "1", "1.out": "1"},
            "cms": {"task.yaml": "n_input: 1\ntotal_value: 7", **pair},
            "uoj": {"problem.conf": "use_builtin_judger off", "1.in": "1", "1.out": "1"},
            "hydro": {"config.yaml": "type: unheard_of", "1.in": "1", "1.out": "1"},
            "kattis": {"problem.yaml": "", ".timelimit": "1", "data/secret/1.in": "1",
                       "data/secret/1.ans": "1"}}
        export = "contest", "export", "spring", "--out", "results"
        for contest in self.each_release(RELEASES[:1]):
            for name, files in problems.items():
                for file, text in files.items():
                    self.scene.write(f"spring/problems/{name}/{file}", text)
                with open(contest.folder / "contest.yaml", "a") as settings:
                    print(f"  - {{id: {name}, label: {name.upper()}}}", file=settings)
            self.scene.judge("contest", "backup", "spring", "--out", "copy")
            server = self.scene.start(self.scene.program, "contest", "serve", "copy", "--json",
                                      "--listen", "127.0.0.1:0")
            self.assertTrue(server.stdout.readline())
            server.terminate()
            warnings = self.scene.finish(server, expect=None).stderr
            for file in ("problem.yml", "task.yaml", "problem.conf"):
                self.assertRegex(warnings, file + ": .*judged as bare tests")
            self.assertIn("read Kattis packages less exactly", warnings)
            self.assertRegex(warnings, "(?s)unheard_of.*submissions to it get JE")
            self.scene.write("spring/problems/.strict", "")
            self.assertIn("SYZOJ's", self.scene.judge(*export, expect=2).stderr)

    def expect_refused_untouched(self, folder, *commands):
        before = snapshot(self.scene.folder / folder)
        for command in commands:
            with self.subTest(command):
                self.assertIn("newer judge", self.scene.judge(*command.split(), expect=2).stderr)
                self.assertEqual(snapshot(self.scene.folder / folder), before)

    def test_what_a_newer_release_wrote(self):
        contest_commands = ("contest serve spring --listen 127.0.0.1:0",
                            "contest password spring admin", "contest export spring --out results",
                            "contest backup spring --out copy")
        for contest in self.each_release(RELEASES[:1]):
            self.scene.write("marks/.judge/format", "99\n")
            self.expect_refused_untouched("marks", " ".join(GRADE))
            self.scene.write("sum/spec.yaml", "format: 99\nnew_key: 1\n")
            self.expect_refused_untouched("sum", "regen sum", "check sum class/ann.py", "show sum")
            with contextlib.closing(sqlite3.connect(contest.folder / "contest.db")) as database:
                database.execute("PRAGMA user_version = 99")
            self.expect_refused_untouched("spring", *contest_commands)
        for contest in self.each_release(RELEASES[:1]):
            contest.edit(format=99)
            self.expect_refused_untouched("spring", *contest_commands)
