"""Marks by hand, comments and questions, and a class that changes."""
from client import Client
from fixtures import RIGHT, passes
from harness import SharedTest, Test, has
from term import ANN, CY, LEI, ROSTER, Course, hence


class Marking(SharedTest):
    @classmethod
    def prepare(cls):
        cls.course = Course.init(cls.scene).serve()
        cls.teacher, cls.ann = cls.course.teacher, cls.course.client(ANN)
        cls.one, cls.other = cls.course.assistant("ta1"), cls.course.assistant("ta2")

    def test_marks_by_hand_wait_for_their_release_and_survive_a_repaired_test(self):
        self.course.assign("week1", problems=("parts",))
        rubric = self.course.change("week1", rubric=[{"title": "Style", "points": 10}])["rubric"]
        submission = self.ann.hand_in("week1", passes(1, 2, 3))
        work, comments = (f"~/assignments/week1/work/{ANN}",
                          f"~/submissions/{submission['id']}/comments")
        marking = {"rubric": {rubric[0]["id"]: 7}, "adjustment": "+2", "feedback": "<b>好</b>"}
        self.one.patch(work, {"version": 0, "rubric": {rubric[0]["id"]: 11}}).expect(400)
        self.assertIn("+10% or -10%", self.one.patch(
            work, {"version": 0, "adjustment": "10%"}).expect(400)["message"])
        has(self, self.one.patch(work, {"version": 0, **marking}).expect(200), mark=69)
        self.one.post(comments, {"line": 999, "text": "?"}).expect(400)
        self.one.post(comments, {"line": 2, "text": "A comment"}).expect(201)

        has(self, self.ann.get(work), mark=60, marking=None, history=None)
        has(self, self.ann.get("~/assignments/week1"), max_mark=100, rubric=[])
        self.assertEqual((self.ann.get(comments), self.ann.get(work)["submissions"][0]["comments"]),
                         ([], 0))
        self.course.change("week1", released=True)
        has(self, self.ann.get(work), mark=69, marking=marking)
        has(self, self.ann.get(comments)[0], line=2, text="A comment", author=None)

        for number in (4, 5):
            self.course.write(f"problems/parts/testdata/high/{number}.ans", "-1\n")
        self.assertEqual(len(self.teacher.post("~/reload").expect(200)["outdated"]), 1)
        preview = self.teacher.rejudging(problem_id="parts")
        self.assertEqual([(each["student_id"], each["before"], each["after"])
                          for each in preview["marks"]], [(ANN, 69, 109)])
        has(self, self.ann.get(work), mark=69)
        self.teacher.post(f"~/rejudgings/{preview['id']}/apply").expect(200)
        self.assertEqual([(each["cause"], each["by"], each["after"])
                          for each in self.one.get(work)["history"]],
                         [("attempt", None, 60), ("marking", "ta1", 69),
                          ("rejudge", "teacher", 109)])

    def test_a_marker_who_has_not_seen_anothers_work_cannot_overwrite_it(self):
        self.course.assign("week2")
        submission = self.ann.hand_in("week2", RIGHT)
        work = f"~/assignments/week2/work/{ANN}"
        self.one.patch(work, {"feedback": "no version"}).expect(400)
        self.one.patch(work, {"version": 0, "feedback": "first"}).expect(200)
        late = self.other.patch(work, {"version": 0, "feedback": "second"}).expect(409)
        self.assertIn("ta1 has changed this", late["message"])
        has(self, self.other.get(work)["marking"], feedback="first", version=1, marker="ta1",
            counted_ids={"sum": submission["id"]})

        for version, (adjustment, doubt) in enumerate(
                (("2", "no_sign"), ("850", "above_max"), ("-2", None)), 1):
            has(self, self.one.patch(work, {"version": version, "adjustment": adjustment}).json(),
                doubt=doubt)

        comment = self.one.post(f"~/submissions/{submission['id']}/comments",
                                {"line": 1, "text": "a"}).expect(201)
        path = f"~/comments/{comment['id']}"
        self.one.patch(path, {"version": 1, "text": "b"}).expect(200)
        self.other.patch(path, {"version": 1, "text": "c"}).expect(409)
        self.other.request("DELETE", f"{path}?version=1").expect(409)
        self.other.request("DELETE", f"{path}?version=2").expect(204)

    def test_a_question_is_open_until_it_is_answered(self):
        self.course.assign("week3")
        self.ann.post("~/questions", {"assignment_id": "week3", "text": "Why?"}).expect(201)
        thread, = self.one.get("~/questions?open=true")
        self.one.post("~/questions", {"assignment_id": "week3", "student_id": thread["student_id"],
                                      "text": "Because."}).expect(201)
        self.assertEqual(self.one.get("~/questions?open=true"), [])
        self.assertEqual([(each["from"], each["text"])
                          for each in self.ann.get("~/questions")[0]["messages"]],
                         [("student", "Why?"), ("staff", "Because.")])

    def test_an_edit_can_be_previewed_and_work_keeps_its_assignment(self):
        self.course.assign("week4", due=hence(hours=-1))
        self.ann.hand_in("week4", RIGHT)
        path = "~/assignments/week4"
        preview = self.teacher.patch(f"{path}?preview=true", {"late_penalty": "30%"}).expect(200)
        self.assertEqual([(each["before"], each["after"]) for each in preview["marks"]],
                         [(100, 70)])
        has(self, self.ann.work("week4"), mark=100)
        self.assertIn("no such setting",
                      self.teacher.patch(path, {"du": ""}).expect(400)["message"])
        self.teacher.request("DELETE", path).expect(409)

    def test_a_message_or_a_mark_keeps_an_assignment_and_a_try_by_staff_does_not(self):
        for name in ("asked", "marked", "tried"):
            self.course.assign(name)
        self.one.post("~/questions", {"assignment_id": "asked", "student_id": LEI,
                                      "text": "Start early."}).expect(201)
        self.one.patch(f"~/assignments/marked/work/{LEI}",
                       {"version": 0, "feedback": "Seen"}).expect(200)
        self.teacher.hand_in("tried", RIGHT)
        for name, status in (("asked", 409), ("marked", 409), ("tried", 204)):
            self.teacher.request("DELETE", f"~/assignments/{name}").expect(status)


class People(Test):
    def test_a_new_roster_adds_and_drops_and_nothing_is_lost(self):
        course = Course.init(self.scene)
        self.assertEqual([(each["type"], each["id"], each["name"]) for each in course.accounts[:3]],
                         [("teacher", None, "Teacher"), ("student", ANN, "Ann Lee"),
                          ("student", LEI, "李雷")])
        course.assign("week1")
        course.serve()
        cy = course.log_in(CY)
        cy.hand_in("week1", RIGHT)

        def send(text, query):
            return course.teacher.post_form(f"~/roster?{query}", {}, {"名单.csv": text}, "file")

        # As Excel saves it, without the zeros of 007.
        second = "学号;姓名\r\n7;Ann Li\r\n20260002;李雷\r\n20260004;韩梅梅\r\n".encode("gbk")
        preview = send(second, "drop=true&preview=true").expect(200)
        self.assertEqual([[each["id"] for each in preview[key]]
                          for key in ("added", "changed", "dropped")], [["20260004"], [ANN], [CY]])
        self.assertEqual(cy.status("~/assignments"), 200)
        slip, = send(second, "drop=true").expect(200)["slips"]
        course.public.log_in(slip["username"], slip["password"])
        self.assertEqual(cy.status("~/assignments"), 401)
        self.assertNotIn(CY, str(course.teacher.get("~/gradebook")))

        course.write("problems/sum/testdata/sample/1.ans", "6\n")
        course.teacher.post("~/reload").expect(200)
        rejudging = course.teacher.rejudging(problem_id="sum")
        has(self, rejudging, total=1, marks=[])
        has(self, send(ROSTER, "").expect(200), slips=[], dropped=[])
        has(self, course.client(CY).work("week1"), mark=100)

        course.teacher.patch(f"~/students/{ANN}", {"email": "ann@x.example"}).expect(200)
        moodles = "Identifier,Full name,Email address\nParticipant 5,Ann Lee,Ann@x.example\n" \
                  "Participant 6,Test Student,t@x.example\n"
        taken = send(moodles, "").expect(200)
        self.assertEqual((taken["added"], [each["id"] for each in taken["changed"]]), ([], [ANN]))
        refusal = send("id,name\n1,A\n01,B\n2.02E+11,C\n", "").expect(400)["message"]
        for words in ("名单.csv:3", "already on line 2", "has rounded the id"):
            self.assertIn(words, refusal)

    def test_a_student_changes_the_password_and_the_teacher_resets_it(self):
        course = Course.init(self.scene).serve()
        here, elsewhere = course.log_in(ANN), course.log_in(ANN)

        def change(old, new):
            return here.post("/api/password", {"password": old, "new_password": new})

        change("a guess", "long enough").expect(403)
        change(course.passwords[ANN], "short").expect(400)
        change(course.passwords[ANN], "我的新密码是这个").expect(200)
        self.assertEqual([each.status("~/assignments")
                          for each in (here, elsewhere, course.client(ANN))], [200, 401, 401])
        account = Client.basic(course, ANN, "我的新密码是这个").get("/api/session")["account"]
        slip = course.teacher.post(f"~/accounts/{account['id']}/password").expect(200)
        self.assertEqual(here.status("~/assignments"), 401)
        course.public.log_in(ANN, slip["password"])
