"""The term's marks and sources, from the command and as downloads."""
import csv
import io
import json

from client import unzipped
from fixtures import RIGHT, SECRET_TEST, WRONG, passes
from harness import SharedTest, Test, has
from term import ANN, LEI, Course, hence

CANVAS_ROSTER = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz (12)
    Points Possible,,,,,10
"Lee, Ann",501,007,alee,A,
=1+1,502,20260002,lei,A,
Gone Away,503,9,gone,B,
Cy O'Neil,504,20260003,cy,B,
"""


def rows(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def export(course, out="out", expect=0):
    return course.scene.judge("course", "export", course.folder, "--out", out, "--json",
                              expect=expect)


class Term(SharedTest):
    @classmethod
    def prepare(cls):
        course = cls.course = Course.init(cls.scene, roster=CANVAS_ROSTER).serve()
        course.assign("w1", "--title", "Loops", "--late-penalty", "10%/day", due=hence(hours=-1))
        course.assign("w2", "--weight", "parts=0.5", problems=("parts", "again"))
        course.assign("drills", due=None)
        ann = course.client(ANN)
        cls.first = ann.hand_in("w1", WRONG)["id"]
        cls.best = ann.hand_in("w1", {"aux.c": RIGHT})["id"]
        ann.hand_in("w2", passes(1), "parts")
        ann.hand_in("drills", RIGHT)
        course.client(LEI).hand_in("w2", RIGHT, "again")
        cls.gone = course.client("9").hand_in("w1", RIGHT)["id"]
        course.teacher.patch("~/students/9", {"dropped": True}).expect(200)
        course.change("w2", rubric=[{"id": "style", "title": "Style", "points": 10}])
        course.teacher.patch(f"~/assignments/w2/work/{ANN}", {
            "version": 0, "rubric": {"style": 8}, "feedback": "@home"}).expect(200)
        cls.result = json.loads(export(course).stdout)
        cls.out = cls.scene.folder / "out"

    def sheet(self, name):
        return rows((self.out / name).read_bytes())

    def test_the_totals_are_printed_and_written_with_what_is_not_final(self):
        self.assertEqual([(each["id"], each["total"], each["marks"])
                          for each in self.result["students"]],
                         [(ANN, 113, {"w1": 90, "w2": 23}), (LEI, 100, {"w1": 0, "w2": 100}),
                          ("20260003", 0, {"w1": 0, "w2": 0})])
        has(self, self.result["students"][0], unreleased=["w2"], late=["w1"])
        has(self, self.result["students"][2], missing=["w1", "w2"], overdue=["w1"])
        self.assertEqual(json.loads((self.out / "grades.json").read_text()), self.result)
        unreleased, not_due = (each["message"] for each in self.result["warnings"])
        self.assertIn("not released: 1, in w2", unreleased)
        self.assertIn("has not passed: 3, in w2", not_due)

    def test_the_sheets_have_the_same_marks_and_no_formula(self):
        self.assertEqual(self.sheet("grades.csv")[:3], [
            ["ID", "Name", "Section", "w1", "w2", "Total", "Flags", "drills (solved)"],
            [ANN, "Lee, Ann", "A", "90", "23", "113", "w1: late", "1"],
            [LEI, "'=1+1", "A", "0", "100", "100", "w1: not handed in", "0"]])
        self.assertEqual(self.sheet("assignments/w2/grades.csv")[:2], [
            ["Student", "Name", "ID", "parts", "again", "Rubric", "Total", "Flags", "Comment",
             "Rank"],
            [ANN, "Lee, Ann", ANN, "15", "", "8", "23",
             "again: not handed in; total adjusted by +8", "'@home", "2"]])
        self.assertEqual([row[:6] for row in self.sheet("dropped.csv")[1:]],
                         [["9", "Gone Away", "B", "90", "0", "90"]])
        self.assertEqual([row[4:] for row in self.sheet("history.csv")
                          if (row[0], row[2]) == (ANN, "w2")][-1],
                         ["marking", "teacher", "", "15", "23"])

    def test_each_platform_gets_the_whole_term_under_its_own_ids(self):
        self.assertEqual(self.sheet("canvas-import.csv"), [
            ["Student", "ID", "Section", "Loops", "w2"], ["Points Possible", "", "", "100", "160"],
            ["Lee, Ann", "501", "A", "90", "23"], ["'=1+1", "502", "A", "", "100"]])
        self.assertEqual(self.sheet("moodle-import.csv"), [
            ["Username", "Full name", "Loops", "w2"], ["alee", "Lee, Ann", "90", "23"],
            ["lei", "'=1+1", "-", "100"]])
        self.assertEqual(self.sheet("assignments/w1/blackboard-import.csv"),
                         [["Username", "Loops"], ["alee", "90"], ["lei", ""], ["cy", ""]])

    def test_every_attempt_is_in_the_sources_and_the_index_says_which_counts(self):
        files = unzipped((self.out / "sources.zip").read_bytes())
        self.assertEqual({name: text.decode() for name, text in files.items()
                          if name.startswith("w1/") and name.endswith(".c")},
                         {f"w1/students/007 Lee, Ann/sum-{self.first}/main.c": WRONG,
                          f"w1/students/007 Lee, Ann/sum-{self.best}-counts/_aux.c": RIGHT,
                          f"w1/dropped/9 Gone Away/sum-{self.gone}-counts/main.c": RIGHT})
        self.assertEqual([(row[3], *row[6:12]) for row in rows(files["w1/index.csv"])[1:]],
                         [(self.first, "WA", "0", "no", "yes", "no", "no"),
                          (self.best, "AC", "100", "yes", "yes", "no", "no"),
                          (self.gone, "AC", "100", "yes", "yes", "no", "yes")])

    def test_staff_download_the_same_files(self):
        assistant = self.course.assistant()
        listed = assistant.get("~/exports")
        self.assertEqual([each["key"] for each in listed["warnings"]], ["unreleased", "open"])
        self.assertEqual(len(listed["files"]), 7)
        for file in listed["files"]:
            self.assertEqual(assistant.request("GET", file["href"]).body,
                             (self.out / file["name"]).read_bytes(), file["name"])
        own = assistant.get("~/exports?assignment_id=w2")["files"][0]["href"]
        self.assertEqual(assistant.request("GET", own).body,
                         (self.out / "assignments/w2/grades.csv").read_bytes())
        self.assertEqual(self.course.client(ANN).status("~/exports/sources.zip"), 403)
        self.assertEqual(assistant.status("~/exports/course.db"), 404)

    def test_a_second_export_keeps_what_the_teacher_edited(self):
        export(self.course, "again")
        edited = self.scene.write("again/grades.csv", "mine")
        self.assertIn("grades.new.csv", export(self.course, "again").stderr)
        self.assertEqual(edited.read_text(), "mine")
        self.assertEqual(sorted(each.name for each in edited.parent.glob("*.new*")),
                         ["grades.new.csv"])
        self.assertIn("own folder", export(self.course, self.course.folder, expect=2).stderr)


class Doubts(Test):
    def test_it_says_what_is_unjudged_out_of_date_or_without_a_platforms_ids(self):
        course = Course.init(self.scene).serve()
        course.assign("w1", due=-1)
        course.client(ANN).hand_in("w1", RIGHT)
        with course.held():
            course.client(LEI).send("w1", RIGHT).expect(201)
            course.write(f"problems/sum/{SECRET_TEST}.ans", "0\n")
            result = json.loads(export(course).stdout)
        has(self, result["students"][1], total=None, pending=["w1"])
        pending, outdated = (each["message"] for each in result["warnings"])
        self.assertIn("wait for judging: 1, in w1", pending)
        self.assertIn("was changed: 1, in w1", outdated)
        out = self.scene.folder / "out"
        self.assertEqual(rows((out / "assignments/w1/grades.csv").read_bytes())[2][3:6],
                         ["", "", "not all judged yet; late"])
        self.assertEqual([each.name for each in out.glob("*-import.csv")], ["moodle-import.csv"])
        self.assertEqual(rows((out / "moodle-import.csv").read_bytes()),
                         [["ID number", "Full name", "w1"], [ANN, "Ann Lee", "100"]])
        refused = course.teacher.request("GET", "~/exports/canvas-import.csv").expect(409)
        self.assertIn("no Canvas ids", refused["message"])
