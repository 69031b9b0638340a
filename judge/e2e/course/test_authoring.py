"""Adding, writing, repairing and copying problems while the course runs."""
import json

from client import BOUNDARY, as_bytes, ids, unzipped, zipped
from fixtures import CRASHES, RIGHT, SAMPLE_ONLY, UNFINISHED, adder, c_program, sum_problem
from fleet import NATS_SERVER
from harness import SharedTest, Test, has
from term import ANN, LEI, Course, hence

KATTIS = {
    "problem.yaml": "name: Plus\nshoe_size: 9\n",
    "problem_statement/problem.en.tex": "\\problemname{Plus}\nAdd them.\n",
    "data/sample/1.in": "2 3\n", "data/sample/1.ans": "5\n",
    "data/secret/07.in": "10 20\n", "data/secret/07.ans": "30\n",
    "submissions/accepted/plus.c": RIGHT,
}
LISTED = {
    "init.yml": "test_cases:\n- {in: a1.in, out: a1.out, points: 50}\n"
                "- {in: a2.in, out: a2.out, points: 50}\n",
    "a1.in": "1 1\n", "a1.out": "2\n", "a2.in": "2 2\n", "a2.out": "4\n",
}


def fps_item(title, tests="<test_input>1 2</test_input><test_output>3</test_output>"):
    return (f'<item><title>{title}</title><time_limit unit="s">1</time_limit>'
            f'<memory_limit unit="mb">64</memory_limit><description>Add</description>'
            f'{tests}</item>')


def lemon_task(name):
    return {"problemTitle": name, "sourceFileName": name, "standardInputCheck": True,
            "standardOutputCheck": True, "testCases": [
                {"fullScore": 100, "timeLimit": 1000, "memoryLimit": 64,
                 "inputFiles": [f"{name}/1.in"], "outputFiles": [f"{name}/1.out"]}]}


def exercise(**changes):
    return {"title": "It's a sum", "statement": "Add $a$ and $b$.", "compare": "numbers",
            "language": "c", "solution": RIGHT,
            "tests": [{"public": True, "input": "2 3"}, {"input": "10 20\n"}, {"input": "1 1\n"}],
            **changes}


def post_file(client, path, name, content, field="file", **fields):
    parts = [(f'name="{key}"', value) for key, value in fields.items()]
    parts.append((f'name="{field}"; filename="{name}"', content))
    body = b"".join(f"--{BOUNDARY}\r\nContent-Disposition: form-data; {names}\r\n\r\n".encode()
                    + as_bytes(text) + b"\r\n" for names, text in parts)
    return client.request("POST", path, body + f"--{BOUNDARY}--\r\n".encode(),
                          {"Content-Type": f"multipart/form-data; boundary={BOUNDARY}"})


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


class Problems(SharedTest):
    @classmethod
    def prepare(cls):
        cls.course = Course.init(cls.scene).serve()
        cls.teacher = cls.course.teacher

    def upload(self, name, content, **fields):
        return post_file(self.teacher, "~/problems", name, content, **fields)

    def write(self, name, **changes):
        return self.teacher.post("~/problems", {"id": name, "exercise": exercise(**changes)})

    def source(self, name):
        return self.teacher.get(f"~/problems/{name}/source")

    def change(self, name, **what):
        return self.teacher.post(f"~/problems/{name}/source", what)

    def files(self, name):
        return files_in(self.course.folder / "problems" / name)

    def assign(self, name):
        self.teacher.post("~/assignments",
                          {"id": name, "problems": [name], "due": hence(days=1)}).expect(201)

    def test_a_package_is_prepared_and_its_warnings_name_the_teachers_file(self):
        made = self.upload("加法.zip", zipped(KATTIS)).expect(201)
        self.assertEqual(made["added"], ["加法"])
        self.assertRegex(made["warnings"][0], r"^加法\.zip/problem\.yaml:2: .*shoe_size")
        self.assertRegex(made["warnings"][1], r"^加法\.zip/problem\.yaml: it has no time limit")
        self.assertEqual(self.teacher.verdict("加法", RIGHT), "AC")
        has(self, self.upload("加法.zip", zipped(KATTIS)).expect(200), added=[], unchanged=["加法"])
        other = zipped({**KATTIS, "data/secret/07.in": "15 15\n"})
        self.assertIn("another problem", self.upload("加法.zip", other).expect(409)["message"])

    def test_each_problem_of_a_set_is_added_or_named_as_failed(self):
        items = fps_item("One") + fps_item("Empty", "") + fps_item("Three")
        made = self.upload("set.xml", f'<fps version="1.2">{items}</fps>').expect(201)
        self.assertEqual((made["added"], ids(made["failed"])), (["set-1", "set-3"], ["set-2"]))
        contest = {"day.cdf": json.dumps({"tasks": [lemon_task("pea"), lemon_task("bean")]}),
                   **{f"data/{task}/1.{end}": "1\n" for task in ("pea", "bean")
                      for end in ("in", "out")}}
        self.assertEqual(self.upload("day.zip", zipped(contest)).expect(201)["added"],
                         ["pea", "bean"])
        self.assertNotIn("data/bean/1.in", self.files("pea"))
        two = {f"{name}/{file}": text for name in ("left", "right")
               for file, text in sum_problem().items()}
        self.assertEqual(self.upload("two.zip", zipped(two)).expect(201)["added"],
                         ["left", "right"])

    def test_what_cannot_be_judged_is_refused(self):
        outside = self.course.folder / "course.yaml"
        checked = {**sum_problem("checker: {source: check.c}"), "check.c": UNFINISHED}
        for name, content, words in [
                ("notes.docx", "text", "notes.docx: this is not a package"),
                ("cut.zip", "PK", "cut.zip: cannot read this zip"),
                ("lone.zip", zipped({"1.in": "1"}), "lone.zip/1.in: this test has no answer"),
                ("checked.zip", zipped(checked), "check.c: it does not compile"),
                ("far.zip", zipped(sum_problem(f"attachments: [{outside}]")), "far.zip: a copy")]:
            message = self.upload(name, content).expect(400)["message"]
            self.assertTrue(message.startswith(words), message)
            self.assertEqual(self.teacher.status(f"~/problems/{name.split('.')[0]}"), 404)

    def test_a_large_file_comes_in_pieces_up_to_the_stated_limit(self):
        limit = self.teacher.get("~/problem-library")["upload_bytes"]
        refused = self.teacher.post("~/uploads", {"name": "big.zip", "bytes": limit + 1})
        self.assertIn("512 MiB", refused.expect(413)["message"])
        data = zipped(sum_problem())
        upload = self.teacher.post("~/uploads", {"name": "pieces.zip", "bytes": len(data)})
        upload_id = upload.expect(201)["id"]

        def send(start, end):
            return post_file(self.teacher, f"~/uploads/{upload_id}?offset={start}", "blob",
                             data[start:end], field="piece").status

        self.assertEqual([send(100, None), send(0, 100), send(0, 100)], [400, 204, 204])
        body = {"file": {"upload_id": upload_id}}
        self.teacher.post("~/problems", body).expect(409)
        self.assertEqual(send(100, None), 204)
        self.assertEqual(self.teacher.post("~/problems", body).expect(201)["added"], ["pieces"])

    def test_a_shipped_problem_is_added_removed_and_brought_back(self):
        self.assertIn("sudoku-valid", ids(self.teacher.get("~/problem-library")["shipped"]))
        self.teacher.post("~/problems", {"shipped": "sudoku-valid", "id": "grid"}).expect(201)
        before = self.files("grid")
        self.assign("grid")
        self.teacher.request("DELETE", "~/problems/grid").expect(409)
        self.teacher.request("DELETE", "~/assignments/grid").expect(204)
        self.teacher.request("DELETE", "~/problems/grid").expect(204)
        self.assertEqual(self.teacher.status("~/problems/grid"), 404)
        self.assertEqual(self.teacher.get("~/problem-library")["removed"],
                         [{"id": "grid", "version_id": "1"}])
        self.change("grid", version_id="1").expect(200)
        self.assertEqual(self.files("grid"), before)

    def test_an_exercise_is_ordinary_files_and_can_be_edited_again(self):
        self.write("plain").expect(201)
        self.assertEqual(self.files("plain")["testdata/main/1.ans"], b"30\n")
        folder = self.course.folder / "problems/plain"
        self.scene.judge("regen", folder, "--check")
        self.scene.judge("check", folder, folder / "reference/solution.c")
        source = self.source("plain")
        has(self, source["exercise"], title="It's a sum", solution=RIGHT, compare="numbers")
        edited = {**source["exercise"], "solution": adder("a == 1 ? 7 : a + b"),
                  "statement": "求两数之和。"}
        has(self, self.change("plain", exercise=edited, version=source["version"]).expect(200),
            changed_answers=["main/2"], outdated=0, rejudging_id=None)
        self.change("plain", exercise=edited, version=source["version"]).expect(409)
        has(self, self.teacher.get("~/problems/plain/statement"), langs=["zh"])

        self.course.write("problems/plain/figure.png", "drawn")
        self.assertIsNone(self.source("plain")["exercise"])
        self.change("plain", exercise=edited).expect(409)

    def test_a_failing_solution_changes_nothing(self):
        self.write("kept").expect(201)
        before = self.files("kept")
        secret = self.course.folder / "course.yaml"
        for solution, words in [
                (UNFINISHED, "^your solution does not compile(?s:.*)undeclared_name"),
                (CRASHES, "^your solution gets RE on test sample/1"),
                (c_program(f'if (fopen("{secret}", "r")) puts("1");'), "printed nothing")]:
            refused = self.change("kept", exercise=exercise(solution=solution)).expect(400)
            self.assertRegex(refused["message"], words)
        self.assertEqual((self.files("kept"), self.source("kept")["versions"]), (before, []))

    def test_a_function_exercise_starts_from_the_example(self):
        example = self.teacher.get("~/exercise-example?kind=function&language=c")
        self.write("vowels", **{**example, "title": "Vowels"}).expect(201)
        self.assertEqual(self.teacher.verdict("vowels", example["solution"]), "AC")
        example["tests"][1]["input"] = "12"
        refused = self.change("vowels", exercise={**example, "title": "Vowels"}).expect(400)
        self.assertRegex(refused["message"], "^test main/1: .*string")

    def test_patterns_are_checked_and_kept(self):
        tests = [{"public": True, "input": "2 3", "answer": r"\D*5"}]
        self.write("loose", compare="pattern", tests=tests).expect(201)
        stored = self.source("loose")["exercise"]
        self.assertEqual(stored["tests"][0]["answer"], r"\D*5")
        stored["tests"][0]["answer"] = "6"
        refused = self.change("loose", exercise=stored).expect(400)
        self.assertIn("does not match", refused["message"])

    def test_a_repair_moves_marks_only_when_applied_and_can_be_taken_back(self):
        self.upload("mend.zip", zipped({**sum_problem(), "testdata/main/zebra.ans": "5\n"}))
        self.assign("mend")
        ann, lei = self.course.client(ANN), self.course.client(LEI)
        ann.hand_in("mend", RIGHT)
        lei.hand_in("mend", SAMPLE_ONLY)
        before = self.files("mend")
        made = self.change("mend", test={"name": "main/zebra", "solve": True}).expect(200)
        self.assertEqual(made["outdated"], 2)
        self.assertEqual(self.files("mend"), {**before, "testdata/main/zebra.ans": b"731000058\n"})
        moves = self.teacher.preview({"id": made["rejudging_id"]})["marks"]
        self.assertEqual([(each["student_id"], each["before"], each["after"]) for each in moves],
                         [(ANN, 0, 100), (LEI, 100, 0)])
        self.assertEqual(ann.work("mend")["mark"], 0)

        has(self, self.change("mend", version_id="1").expect(200), outdated=0, rejudging_id=None)
        self.assertEqual(self.files("mend"), before)
        has(self, self.teacher.get(f"~/rejudgings/{made['rejudging_id']}"), status="cancelled")
        again = self.change("mend", version_id="2").expect(200)["rejudging_id"]
        self.teacher.preview({"id": again})
        self.teacher.post(f"~/rejudgings/{again}/apply").expect(200)
        self.assertEqual((ann.work("mend")["mark"], lei.work("mend")["mark"]), (100, 0))

    def test_another_judges_tests_are_added_and_removed_only_where_it_reads_them(self):
        self.upload("free.zip", zipped({**KATTIS, ".timelimit": "1"})).expect(201)
        before = self.files("free")
        self.change("free", test={"group": "secret", "input": "4 4", "solve": True}).expect(200)
        self.change("free", test={"name": "secret/07", "remove": True}).expect(200)
        after = self.files("free")
        self.assertEqual(after.keys() ^ before.keys(),
                         {f"data/secret/0{n}.{end}" for n in "78" for end in ("in", "ans")})
        self.assertEqual(after["data/secret/08.ans"], b"8\n")

        self.upload("listed.zip", zipped(LISTED)).expect(201)
        before, test = self.files("listed"), self.source("listed")["tests"][-1]
        refused = self.change("listed", test={"group": test["group"], "input": "", "answer": "1"})
        self.assertIn("list its tests", refused.expect(400)["message"])
        self.assertEqual(self.files("listed"), before)

        package = self.teacher.request("GET", "~/problems/free/package").body
        post_file(self.teacher, "~/problems/listed/source", "free.zip", package).expect(200)
        self.assertEqual(self.files("listed"), after)

    def test_a_change_that_cannot_be_loaded_is_undone(self):
        self.upload("undone.zip", zipped(sum_problem())).expect(201)
        before = self.files("undone")
        settings = (self.course.folder / "course.yaml").read_text()
        self.addCleanup(self.course.write, "course.yaml", settings)
        self.course.write("course.yaml", settings + "colour: red\n")
        self.change("undone", test={"name": "sample/1", "answer": "6"}).expect(400)
        self.assertEqual((self.files("undone"), self.source("undone")["versions"]), (before, []))

    def test_a_disk_that_takes_no_more_changes_nothing(self):
        large = {**sum_problem(), "testdata/sample/1.in": "2 3" + " " * 3_000_000}
        self.upload("full.zip", zipped(large)).expect(201)
        before = self.files("full")
        limit = ("prlimit", "--pid", self.course.process.pid)
        self.addCleanup(self.scene.run, *limit, "--fsize=unlimited:")
        self.scene.run(*limit, "--fsize=2500000:")
        self.change("full", test={"name": "sample/1", "answer": "6"}).expect(503)
        self.assertEqual((self.files("full"), self.source("full")["versions"]), (before, []))

    def test_what_a_kill_left_aside_is_kept_only_if_it_was_in_use(self):
        self.upload("killed.zip", zipped(sum_problem())).expect(201)
        home = self.course.folder / "earlier-problems/killed"
        unused = self.scene.write(home / "incoming/spec.yaml", "title: Never used").parent
        unused.rename(home / f".aside-{unused.stat().st_ino}")
        in_place = (self.course.folder / "problems/killed").stat().st_ino
        self.scene.write(home / f".aside-{in_place}/spec.yaml", "title: Replaced")
        self.assertEqual(ids(self.source("killed")["versions"]), ["1"])
        self.assertEqual(files_in(home), {"1/spec.yaml": b"title: Replaced"})


class WithoutCompilers(Test):
    def test_what_needs_running_is_refused_and_the_rest_works(self):
        if not NATS_SERVER:
            self.skipTest("nats-server is not installed")
        course = Course.init(self.scene).serve("--workers", "--no-local")
        teacher = course.teacher
        self.assertFalse(teacher.get("~/problem-library")["can_run"])
        for refused in (teacher.post("~/problems", {"id": "sum", "exercise": exercise()}),
                        post_file(teacher, "~/problems", "plus.zip", zipped(KATTIS))):
            self.assertIn("--no-local", refused.expect(409)["message"])
        post_file(teacher, "~/problems", "sum.zip", zipped(sum_problem())).expect(201)
        stored = teacher.get("~/problems/sum/source")["exercise"]
        teacher.post("~/problems/sum/source", {"exercise": {**stored, "title": "New"}}).expect(200)
        self.assertEqual(teacher.get("~/problems/sum")["name"], "New")


class NextTerm(Test):
    def test_a_copy_keeps_its_settings_and_the_distances_on_the_wall(self):
        old = Course.init(self.scene, "--timezone", "Asia/Shanghai")
        old.assign("week1", "--opens", "2020-03-02 08:00", "--closes", "2020-03-12 23:00",
                   "--late-penalty", "10%/day", "--weight", "sum=2", due="2020-03-09 18:00")
        rubric = [{"id": "style", "title": "Clear names", "points": 10}]
        old.serve().change("week1", rubric=rubric, released=True, share_code=True)
        package = old.teacher.request("GET", "~/assignments/week1/package").body
        self.assertEqual(set(unzipped(package)),
                         {"assignment.json", *(f"problems/sum/{name}" for name in sum_problem())})
        same = {"late_penalty": "10%/day", "rubric": rubric, "released": False, "share_code": False}
        has(self, old.teacher.post("~/assignments/week1/copy",
                                   {"id": "again", "due": "2020-04-09 18:00"}).expect(201),
            opens="2020-04-02T08:00:00+08:00", **same)
        old.teacher.post("~/assignments/week1/copy", {"id": "undated"}).expect(400)

        # Berlin's clocks go back between the opening and the deadline.
        new = Course.init(self.scene, "--timezone", "Europe/Berlin")
        times = {"opens": "2036-10-21T08:00:00+02:00", "due": "2036-10-28T18:00:00+01:00",
                 "closes": "2036-10-31T23:00:00+01:00"}
        made = new.assign("first", "--copy", f"{old.folder}:week1", problems=(),
                          due="2036-10-28 18:00")
        has(self, made["assignment"], problems=[{"id": "sum", "weight": 2}], **same, **times)

        new.write("problems/sum/statement.md", "Reworded.")
        teacher = new.serve().teacher
        has(self, post_file(teacher, "~/assignment-copies?preview=true", "w.zip",
                            package).expect(200), id="week1", problems=["sum"], practice=False)
        made = post_file(teacher, "~/assignment-copies", "w.zip", package,
                         due="2036-10-28 18:00").expect(201)
        has(self, made, id="week1", **same, **times)
        self.assertEqual(ids(made["problems"]), ["sum-2"])
        self.assertIn("is called 'sum-2'", made["warnings"][0])
        refused = post_file(teacher, "~/assignment-copies", "sum.zip", zipped(sum_problem()))
        self.assertRegex(refused.expect(400)["message"], "^sum.zip: this is not an assignment's")
