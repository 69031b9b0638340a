"""Bringing a platform's zip into an assignment."""
import json
import random

from client import BOUNDARY, as_bytes, by_id, zipped
from fixtures import RIGHT, WRONG, adder, passes
from harness import SharedTest, has
from term import ANN, CY, LEI, Course, hence

ROSTER = """Student,ID,SIS User ID,SIS Login ID,Section
Ann Lee,501,007,alee,A
李雷,502,20260002,lei,A
Cy O'Neil,503,20260003,cy,B
Cy O'Neil,504,20260004,cy2,B
Gone Away,505,9,gone,B
"""


def statuses(reply):
    return {(each["id"], work["problem_id"]): work["status"]
            for each in reply["students"] for work in each["work"]}


class Importing(SharedTest):
    @classmethod
    def prepare(cls):
        cls.course = Course.init(cls.scene, roster=ROSTER).serve()
        cls.teacher = cls.course.teacher
        cls.teacher.patch("~/students/9", {"dropped": True}).expect(200)

    def bring(self, assignment, files, query="", expect=200, **choices):
        data = zipped(files) if isinstance(files, dict) else files
        parts = {'"file"; filename="class.zip"': data, '"choices"': json.dumps(choices)}
        body = b"".join(
            f"--{BOUNDARY}\r\nContent-Disposition: form-data; name={name}\r\n\r\n".encode()
            + as_bytes(content) + b"\r\n" for name, content in parts.items())
        return self.teacher.request(
            "POST", f"~/assignments/{assignment}/import?{query}",
            body + f"--{BOUNDARY}--\r\n".encode(),
            {"Content-Type": f"multipart/form-data; boundary={BOUNDARY}"}).expect(expect)

    def marks(self, assignment):
        self.course.idle()
        return {each["student_id"]: each["mark"]
                for each in self.teacher.get(f"~/assignments/{assignment}/work") if each["started"]}

    def test_large_reports_beside_the_code_do_not_stop_it(self):
        self.course.assign("reports")
        files = {"007/sum.c": RIGHT, "007/report.pdf": random.Random(1).randbytes(40 << 20)}
        self.assertEqual(statuses(self.bring("reports", files, "preview=true")),
                         {(ANN, "sum"): "new"})

    def test_moodles_zip_is_previewed_mended_and_brought_in_once_with_no_penalty(self):
        self.course.assign("moodle", "--late-penalty", "10%/day", "--closes", hence(days=-2),
                           "--attempts", 1, problems=("sum", "parts"), due=-3)
        unclear = "李雷_12_assignsubmission_file/homework.c"
        files = {"Ann Lee_11_assignsubmission_file/sum.c": RIGHT,
                 "Ann Lee_11_assignsubmission_file/parts.c": passes(1),
                 "Ann Lee_11_assignsubmission_file/report.pdf": "%PDF",
                 "李雷_12_assignsubmission_file/sum.py": "print(5)\n", unclear: RIGHT,
                 "Cy O'Neil_13_assignsubmission_file/sum.c": RIGHT,
                 "Gone Away_14_assignsubmission_file/sum.c": RIGHT, "__MACOSX/._x": ""}
        preview = self.bring("moodle", files, "preview=true")
        has(self, preview, imported=False, platform="moodle", has_times=False)
        self.assertEqual(statuses(preview),
                         {(ANN, "sum"): "new", (ANN, "parts"): "new", (LEI, "sum"): "refused"})
        self.assertEqual({each["label"]: each["reason"]["key"] for each in preview["unmatched"]},
                         {"Cy O'Neil": "nobody", "Gone Away": "dropped"})
        lei = by_id(preview["students"])[LEI]
        self.assertEqual(lei["undecided"], ["parts"])
        has(self, lei["ignored"][0], path=unclear, code=True)
        self.assertIn("不允许使用 python", lei["work"][0]["reason"]["translations"]["zh"])
        self.assertEqual([each["path"] for each in preview["stray"]], ["__MACOSX/._x"])
        self.assertEqual(self.marks("moodle"), {})

        has(self, self.bring("moodle", files)["counts"], new=2, known=0)
        choices = {"owners": {"Cy O'Neil": CY}, "problems": {unclear: "parts"}}
        has(self, self.bring("moodle", files, **choices)["counts"], new=2, known=2, unmatched=1)
        has(self, self.bring("moodle", files, f"time={hence(days=-1)[:19]}", **choices)["counts"],
            new=0, known=4)
        self.assertEqual(self.marks("moodle"), {ANN: 130, LEI: 100, CY: 100})
        self.assertEqual(len(self.course.client(ANN).get("~/submissions?assignment_id=moodle")), 2)

    def test_canvas_goes_by_its_ids_and_late_costs_only_by_a_time_that_is_given(self):
        self.course.assign("canvas", "--late-penalty", "10%/day", due=-3)
        files = {"oneilcy_LATE_504_71_main.c": RIGHT, "502_502_72_main.c": RIGHT}
        preview = self.bring("canvas", files, "preview=true")
        self.assertEqual([each["key"] for each in preview["warnings"]], ["said_late"])
        refused = self.bring("canvas", files, "time=platform", 400)
        self.assertIn("does not say when", refused["message"])
        made = by_id(self.bring("canvas", files)["students"])["20260004"]["work"][0]
        self.assertEqual(self.marks("canvas"), {LEI: 100, "20260004": 100})
        self.teacher.patch(f"~/submissions/{made['submission_id']}", {"ignored": True}).expect(200)
        has(self, self.bring("canvas", files)["counts"], new=0)
        self.bring("canvas", files, times={"20260004": hence(hours=-36)})
        self.assertEqual(self.marks("canvas"), {LEI: 100, "20260004": 80})

    def test_blackboards_last_attempt_counts_by_its_own_time_if_the_teacher_says_so(self):
        self.course.assign("board", "--late-penalty", "10%/day", due="2020-03-01 18:00")
        files = {"Week 1_alee_attempt_2020-03-01-09-00-00_a.c": WRONG,
                 "Week 1_alee_attempt_2020-03-02-09-00-00_a.c": RIGHT,
                 "Week 1_cy_attempt_2020-03-01-17-59-00_a.c": RIGHT}
        warning, = self.bring("board", files, "preview=true")["warnings"]
        self.assertRegex(warning["text"], "is late, .*: Ann Lee$")
        self.bring("board", files, "time=platform")
        self.assertEqual(self.marks("board"), {ANN: 90, CY: 100})

    def test_plain_folders_with_inner_zips_groups_and_work_that_is_here_already(self):
        self.course.assign("plain")
        self.course.client(ANN).hand_in("plain", RIGHT)
        two_files = zipped({"main.c": adder("SUM", before_main='#include "add.h"'),
                            "add.h": "#define SUM a + b\n"})
        reply = self.bring("plain", {"class/007/main.c": RIGHT, "class/20260002李雷.zip": two_files,
                                     "class/Team A/main.c": RIGHT},
                           owners={"Team A": [CY, "20260004"]})
        has(self, reply["counts"], new=3, known=1, unmatched=0, absent=0)
        self.assertEqual(self.marks("plain"), {ANN: 100, LEI: 100, CY: 100, "20260004": 100})

    def test_bad_input_is_named_and_changes_nothing(self):
        self.course.assign("bad")
        files = {"007/main.c": RIGHT, "20260002/main.c": RIGHT}
        for words, sent, query, choices in (
                ("send one zip", b"Rar!", "", {}), ("cannot read this zip", b"PK\3\4 cut", "", {}),
                ("has not come yet", files, f"time={hence(days=1)[:19]}", {}),
                ("not a date", files, "time=soon:ish", {}),
                ("no student 'x'", files, "", {"owners": {"007": "x"}}),
                ("no work under", files, "", {"owners": {"Bo": ANN}}),
                ("no problem 'x'", files, "", {"problems": {"007/main.c": "x"}})):
            message = self.bring("bad", sent, query, 400, **choices)["message"]
            self.assertIn(words, message)
            self.assertNotIn("judge-import", message)
        self.assertEqual(self.marks("bad"), {})
