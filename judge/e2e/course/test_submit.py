"""judge submit, to a course."""
import json

from fixtures import RIGHT, SAMPLE_ONLY, WRONG, passes
from harness import SharedTest, has
from term import ANN, CY, LEI, Course, hence


class SubmitTest(SharedTest):
    @classmethod
    def prepare(cls):
        cls.course = Course.init(cls.scene)
        cls.course.assign("week1", problems=("sum", "parts"))
        cls.course.assign("old", "--late-penalty", "10%/day", "--opens", hence(days=-9),
                          due=hence(days=-1, hours=-2, minutes=-30))
        cls.course.assign("exam")
        cls.course.assign("future", "--opens", hence(hours=9))
        cls.course.serve().change("exam", hide_results=True, attempts=2)

    def submit(self, name, source, *options, user=ANN, expect=0):
        return self.scene.judge(
            "submit", self.scene.write(name, source), *options, "--url", self.course.url,
            "--user", user, expect=expect, JUDGE_PASSWORD=self.course.passwords[user])

    def test_it_tells_the_mark_and_which_attempt_counts(self):
        first = json.loads(self.submit("parts.c", passes(1), "--assignment", "week1", "--json",
                                       expect=1).stdout)
        has(self, first, format=1, verdict="WA", score=30, assignment_id="week1", late_s=0)
        has(self, first["work"], mark=30)
        worse = self.submit("a.c", passes(), "--problem", "parts", expect=1).stdout
        self.assertIn(f"Submission {first['id']} counts instead, as your best.\n", worse)
        right = self.submit("sum.c", RIGHT, "--assignment", "week1").stdout
        self.assertRegex(right, r"This attempt counts, as your best\.\n"
                                r"Your deadline is \S+ \d\d:\d\d \(\S+\)\.\n"
                                r"Your mark for week1 is 130 of 200\.\n$")

    def test_late_work_is_told_what_it_lost(self):
        done = self.submit("a.c", RIGHT, "--assignment", "old")
        self.assertRegex(done.stderr, r"sum in c, for old, 1 day 2 h \d+ min late\.")
        self.assertIn("is 80 of 100; the late penalty of 10%/day turned 100 into 80.", done.stdout)

    def test_a_withheld_result_goes_by_the_samples_and_uses_an_attempt(self):
        for source, code, left in ((SAMPLE_ONLY, 0, 1), (WRONG, 1, 0)):
            told = self.submit("a.c", source, "--assignment", "exam", user=LEI, expect=code).stdout
            self.assertIn("The result is shown after your deadline.\nYour best attempt will count."
                          f"\nAttempts left at this problem: {left} of 2.", told)
            self.assertNotIn("mark", told)
        self.assertIn("used all 2", self.submit(
            "a.c", RIGHT, "--assignment", "exam", user=LEI, expect=2).stderr)

    def test_nothing_is_sent_in_doubt(self):
        for options, words in (((), "--assignment with one of: old, "),
                               (("--problem", "sum"), "which assignment"),
                               (("--assignment", "future"), "called 'future' is open"),
                               (("--assignment", "week1"), "--problem with one of: sum, parts")):
            with self.subTest(options):
                self.assertIn(words, self.submit("a.c", RIGHT, *options, user=CY, expect=2).stderr)
        self.assertEqual(self.course.client(CY).get("~/submissions"), [])

    def test_the_teachers_earns_no_mark(self):
        done = self.submit("a.c", RIGHT, "--assignment", "future", user="teacher")
        self.assertIn("earns no mark", done.stderr)
        self.assertNotIn("mark", done.stdout)
