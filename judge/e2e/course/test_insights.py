"""What the staff learn of a whole class's work."""
from client import eventually
from fixtures import RIGHT, UNFINISHED, adder, c_program, passes, sum_problem
from harness import SharedTest, has
from term import Course

STUDENTS = ("s1", "s2", "s3", "s4", "s5")
ROUNDABOUT = c_program("""long left, right, carry, steps = 0;
if (scanf("%ld %ld", &left, &right) != 2) { fprintf(stderr, "two numbers, please"); return 4; }
while (right != 0 && steps < 977) {
  carry = (left & right) * 2;
  left = left ^ right;
  right = carry;
  steps += 3 - 2;
}
for (int round = 17; round > 11; round -= 2) {
  if (steps % 7 == round / 5) carry = carry / 13 + round;
  else carry = steps * round - 41;
}
printf("%ld\\n", left);""")


def authors(items):
    return [each["student_id"] for each in items]


class Insights(SharedTest):
    @classmethod
    def prepare(cls):
        roster = "id,name\n" + "".join(f"{each},Student {each}\n" for each in STUDENTS)
        cls.course = Course.init(cls.scene, roster=roster).serve()
        cls.staff = cls.course.assistant()

    def hand_in(self, assignment, **sources):
        return {student: self.course.client(student).hand_in(assignment, source)["id"]
                for student, source in sources.items()}

    def test_tests_and_hints_are_counted_once_a_student_among_the_attempts_that_count(self):
        self.course.assign("common", problems=("parts",))
        self.hand_in("common", s1=passes(), s2=passes(1, 2), s3=UNFINISHED,
                     s4=adder(first="int *none = 0; *none = 1;"))
        self.hand_in("common", s1=passes(1))

        def settled():
            reply = self.staff.get("~/assignments/common/insights")
            return reply["problems"][0]["hints_pending"] == 0 and reply
        reply = eventually(settled, "the reruns")
        self.assertEqual([each["id"] for each in reply["not_started"]], ["s5"])
        problem = reply["problems"][0]
        has(self, problem, started=4, judged=4, solved=0, mean_score=18.75,
            verdicts={"WA": 2, "CE": 1, "RE": 1})
        has(self, problem["tests"][0], name="high/4", failed=3, ran=3, public=False)
        failed = {each["name"]: authors(each["examples"]) for each in problem["tests"]}
        self.assertEqual((failed["low/1"], failed["mid/2"]), (["s4"], ["s4", "s1"]))
        for student in ("s3", "s4"):
            attempt, = self.staff.get(f"~/submissions?assignment_id=common&student_id={student}")
            told = {each["key"]: each for each in self.staff.details(attempt)["hints"]}
            listed = {each["key"]: each for each in problem["hints"]
                      if student in authors(each["examples"])}
            self.assertTrue(any(each["line"] for each in told.values()))
            self.assertEqual(set(listed), set(told))
            self.assertTrue(all(each["translations"]["zh"] for each in listed.values()))

        self.hand_in("common", s3=RIGHT)
        has(self, self.staff.get("~/assignments/common/insights")["problems"][0], solved=1,
            verdicts={"AC": 1, "WA": 2, "RE": 1})

    def test_a_copy_is_flagged_with_its_lines_until_it_no_longer_counts(self):
        self.course.assign("copies", "--counts", "last")
        ids = self.hand_in("copies", s1=ROUNDABOUT, s2=ROUNDABOUT.replace("carry", "c"), s3=RIGHT,
                           s4=passes(1, 2))
        reply = self.staff.get("~/assignments/copies/similar")
        has(self, reply, compared={"sum": 4}, flagged=1)
        pair = reply["pairs"][0]
        self.assertEqual(authors([pair["a"], pair["b"]]), ["s1", "s2"])
        closest = {each["a"]["student_id"]: each["b"]["student_id"] for each in reply["closest"]}
        has(self, closest, s1="s2", s2="s1", s3="s4")
        path = f"~/assignments/copies/similar/pair?a={ids['s1']}&b={ids['s2']}"
        for side in self.staff.get(path)["sides"]:
            file, = side["files"]
            self.assertIn("left = left ^ right;", [file["text"].splitlines()[line - 1].strip()
                                                   for line in file["shared_lines"]])
        sheet = self.staff.request("GET", "~/exports/grades.csv?assignment_id=copies")
        self.assertIn("sum: similar to Student s2", sheet.body.decode())
        self.hand_in("copies", s2=UNFINISHED)
        has(self, self.staff.get("~/assignments/copies/similar"), flagged=0)
        self.assertEqual(self.staff.status(path), 409)

    def test_code_that_was_handed_out_is_no_sign_of_copying(self):
        problem = self.scene.write_problem(
            "started", {**sum_problem("attachments: [start.c]"), "start.c": ROUNDABOUT})
        self.course.assign("starter", problems=(problem,))
        self.hand_in("starter", s1=ROUNDABOUT, s2=ROUNDABOUT, s3=RIGHT, s4=passes(1, 2))
        has(self, self.staff.get("~/assignments/starter/similar"), compared={"started": 4},
            flagged=0)
