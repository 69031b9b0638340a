"""What a student may hand in and when, and what it earns."""
from client import eventually
from fixtures import RIGHT, SAMPLE_ONLY, SECRET_INPUT, SECRET_NAME, UNFINISHED, WRONG, adder, passes
from harness import SharedTest, Test, has
from term import ANN, CY, LEI, Course, hence


class HandingIn(SharedTest):
    @classmethod
    def prepare(cls):
        cls.course = Course.init(cls.scene).serve()
        cls.teacher = cls.course.teacher
        cls.ann, cls.lei = cls.course.client(ANN), cls.course.client(LEI)

    def extend(self, assignment, student, **terms):
        return self.teacher.patch(f"~/assignments/{assignment}/extensions/{student}", terms)

    def test_the_best_attempt_counts_by_its_weight_until_the_last_does(self):
        self.course.assign("weights", "--weight", "parts=0.5", problems=("sum", "parts"))
        self.assertIn("say which problem", self.ann.send("weights", RIGHT).expect(400)["message"])
        best = self.ann.hand_in("weights", passes(1, 2, 3), "parts")
        last = self.ann.hand_in("weights", passes(1), "parts")
        self.ann.hand_in("weights", RIGHT, "sum")
        work = self.ann.work("weights")
        has(self, work, mark=130, pending=False)
        has(self, work["problems"][1], attempts=2, counted_id=best["id"], score=60, mark=30)
        refused = self.course.assign("weights", problems=("sum",), expect=2)
        self.assertIn("add --problem parts to keep it", refused["error"])
        changed = self.course.assign("weights", "--counts", "last", problems=())
        self.assertIn("this has moved 1 mark", changed["warnings"][0]["message"])
        has(self, self.ann.work("weights"), mark=115)
        self.teacher.patch(f"~/submissions/{last['id']}", {"ignored": True}).expect(200)
        changes = self.teacher.get(f"~/assignments/weights/work/{ANN}")["history"]
        self.assertEqual([(each["cause"], each["before"], each["after"]) for each in changes],
                         [("attempt", None, 30), ("attempt", 30, 130), ("assignment", 130, 115),
                          ("ignored", 115, 130)])

    def test_late_work_costs_each_day_begun_and_an_extension_mends_that(self):
        self.course.assign("late", "--late-penalty", "10%/day", due=hence(hours=-25))
        self.ann.hand_in("late", RIGHT)
        has(self, self.ann.work("late"), earned=100, mark=80)
        self.extend("late", ANN, due=hence(days=-9)).expect(400)
        has(self, self.extend("late", ANN, due=hence(hours=-1)).expect(200), mark=90)
        has(self, self.extend("late", ANN, due=hence(hours=1)).expect(200), mark=100)
        has(self, self.extend("late", ANN, due=None).expect(200), mark=80)

    def test_nothing_is_taken_before_the_opening_or_after_the_closing(self):
        self.course.assign("coming", "--opens", hence(hours=1), problems=("warm",))
        self.ann.send("coming", RIGHT).expect(404)
        for path in ("assignments/coming", "problems/warm", "problems/warm/statement"):
            self.assertEqual(self.ann.status(f"~/{path}"), 404)
        self.course.assign("shut", "--closes", hence(hours=-1), due=hence(hours=-2))
        self.assertIn("closed at", self.ann.send("shut", RIGHT).expect(403)["message"])
        self.extend("shut", LEI, due=hence(hours=1)).expect(200)
        self.lei.hand_in("shut", RIGHT)
        self.assertEqual(self.ann.trial("sum", RIGHT, "4 5\n")["output"], "9\n")

    def test_a_cap_is_for_each_problem_and_can_be_raised_for_one_student(self):
        self.course.assign("capped", "--attempts", 1, problems=("sum", "again"))
        self.lei.send("capped", WRONG, "sum").expect(201)
        self.assertIn("all 1 of", self.lei.send("capped", RIGHT, "sum").expect(403)["message"])
        self.lei.send("capped", RIGHT, "again").expect(201)
        self.extend("capped", LEI, attempts=1).expect(200)
        self.lei.send("capped", RIGHT, "sum").expect(201)
        self.course.assign("capped", "--attempts", "none", problems=())
        self.lei.send("capped", RIGHT, "sum").expect(201)

    def test_hidden_results_wait_for_the_students_own_deadline(self):
        self.course.assign("blind", "--hide-results", problems=("checked",))
        sent = [self.lei.hand_in("blind", source) for source in (RIGHT, SAMPLE_ONLY, UNFINISHED)]
        paths = [f"~/submissions/{each['id']}{part}"
                 for each in sent[:2] for part in ("", "/details")]
        right, right_details, wrong, wrong_details = map(self.lei.get, paths)
        for one, other in ((right, wrong), (right_details, wrong_details)):
            has(self, one, withheld=True, verdict=None, score=None)
            self.assertEqual({key for key in one if one[key] != other[key]} - {"time", "tests"},
                             {"id"} | {"sources"} & set(one))
        self.assertEqual([test["name"] for test in wrong_details["tests"]], ["sample/1"])
        self.assertEqual(self.lei.details(sent[2])["verdict"], "CE")
        work = self.lei.work("blind")
        has(self, work, withheld=True, mark=None, earned=None, automatic=None)
        has(self, work["problems"][0], counted_id=None, solved=None, score=None)

        self.course.change("blind", due=hence(seconds=-1), opens=hence(days=-1))
        has(self, self.lei.work("blind"), withheld=False, mark=100)
        self.extend("blind", LEI, due=hence(hours=1)).expect(200)
        has(self, self.lei.work("blind"), withheld=True)

    def test_reruns_follow_the_verdict_and_use_only_public_tests(self):
        self.course.assign("hints")

        def overflowing(condition):
            return adder(f"{condition} ? fill(a) : a + b", before_main="""
                static int cells[2];
                static long fill(long a) { cells[a % 2 + 2] = 1; return 0; }""")

        def final(submission):
            def done():
                details = self.ann.details(submission)
                return not details["hints_pending"] and details
            return eventually(done, "the reruns")

        public = final(self.ann.hand_in("hints", overflowing("a == 2")))
        self.assertEqual([hint["test"] for hint in public["hints"] if hint["line"]], ["sample/1"])
        hidden = final(self.ann.hand_in("hints", overflowing("a > 2")))
        has(self, hidden, verdict="WA", score=0, hints=[])
        for secret in (SECRET_INPUT, SECRET_NAME):
            self.assertNotIn(secret, str(hidden))

    def test_a_problem_in_two_assignments_gives_no_way_round_the_stricter(self):
        self.course.assign("drill", problems=("halves",), due=None)
        self.course.change("drill", share_code=True)
        self.assertEqual(self.ann.status("~/assignments/drill/classmates"), 200)
        exam = self.course.assign("exam", "--attempts", 1, problems=("halves",))
        self.assertIn("in drill students can see", exam["warnings"][0]["message"])
        self.assertEqual(self.teacher.get("~/assignments/drill")["warnings"],
                         [exam["warnings"][0]["message"]])
        self.assertEqual(self.ann.status("~/assignments/drill/classmates"), 403)

    def test_a_problem_with_no_public_test_is_warned_of(self):
        blind = self.scene.write_problem("blind", {
            "spec.yaml": "title: Blind\n", "testdata/1.in": "2 3\n", "testdata/1.ans": "5\n"})
        warning, = self.course.assign("blind", problems=(blind,))["warnings"]
        self.assertIn("blind has no public test", warning["message"])

    def test_a_practice_bank_has_a_solved_list_and_no_mark(self):
        self.course.assign("练习", problems=("sum", "again"), due=None)
        self.course.client(CY).hand_in("练习", RIGHT, "again")
        book = self.teacher.get("~/gradebook")
        row, = (each for each in book["students"] if each["id"] == CY)
        has(self, row, total=0, solved={"练习": ["again"]})
        self.assertNotIn("练习", row["marks"])


class Times(Test):
    def test_they_are_the_courses_own_across_a_change_of_the_clocks(self):
        course = Course.init(self.scene, "--timezone", "America/New_York")
        made = course.assign("a", "--opens", "2037-03-07 18:00", "--closes", "2037-03-09",
                             due="2037-03-08 18:00")["assignment"]
        has(self, made, opens="2037-03-07T18:00:00-05:00", due="2037-03-08T18:00:00-04:00",
            closes="2037-03-09T23:59:59-04:00")
        for due, words in (("2037-03-08 02:30", "skip"), ("2037-11-01 01:30", "comes twice"),
                           ("18:00", "has no date"), ("1970-01-01T00:00:00Z", "check the year")):
            self.assertIn(words, course.assign("b", due=due, expect=2)["error"])
