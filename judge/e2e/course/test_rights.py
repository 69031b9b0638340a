"""Every role on every route, and what each route lets a student or a visitor learn."""
import itertools
import re

from client import unzipped
from fixtures import RIGHT, SECRET_ANSWER, SECRET_INPUT, SECRET_NAME, WRONG, passes
from harness import REPOSITORY, SharedTest
from term import ANN, CY, LEI, Course, hence

WHO = {"anyone": {"public", "student", "assistant", "teacher"},
       "members": {"student", "assistant", "teacher"},
       "staff": {"assistant", "teacher"}, "teacher": {"teacher"}}
LEIS_CODE = passes(1, 2, 3) + "// by-lei"
LEIS_OWN = ("李雷", LEI, "by-lei", "said-of-lei", "asked-by-lei", "61.25")
NOT_YET = ("said-of-ann", "Hidden title", SECRET_INPUT, SECRET_ANSWER, SECRET_NAME)


def documented_routes():
    text = (REPOSITORY / "docs/course-api.md").read_text()
    return {(method, path.replace("[/{id}]", ending)): WHO[who]
            for method, path, who in re.findall(r"(?m)^\| ([A-Z]+) \| `(\S+)` \| (\w+) \|", text)
            for ending in ("", "/{id}")}


ROUTES = documented_routes()


class Rights(SharedTest):
    @classmethod
    def prepare(cls):
        course = cls.course = Course.init(cls.scene)
        course.assign("week1", problems=("sum", "parts"), due=hence(hours=-1))
        course.assign("coming", "--opens", hence(hours=1), "--title", "Hidden title",
                      problems=("checked",))
        course.serve()
        cls.teacher, cls.ann, lei = course.teacher, course.client(ANN), course.client(LEI)
        cls.callers = {"public": course.public, "student": cls.ann,
                       "assistant": course.assistant(), "teacher": cls.teacher}
        cls.own = cls.ann.hand_in("week1", WRONG, "sum")
        lei.hand_in("week1", WRONG + "// by-lei", "parts")
        cls.leis = lei.hand_in("week1", LEIS_CODE, "parts")
        cls.teacher.hand_in("coming", RIGHT)
        cls.trial = lei.trial("sum", LEIS_CODE, "by-lei")
        lei.post("~/questions", {"assignment_id": "week1", "text": "asked-by-lei"}).expect(201)
        for student, submission, text in ((ANN, cls.own, "said-of-ann"),
                                          (LEI, cls.leis, "said-of-lei")):
            cls.teacher.post(f"~/submissions/{submission['id']}/comments",
                             {"line": 1, "text": text}).expect(201)
            cls.teacher.patch(f"~/assignments/week1/work/{student}",
                              {"version": 0, "adjustment": "61.25", "feedback": text}).expect(200)

    def paths(self, route):
        """With each thing that it could name."""
        kinds = {"assignments": ["week1", "coming"], "problems": ["sum", "parts", "checked"],
                 "submissions": ["1", "2", "3", "4"], "trials": [self.trial["id"]]}
        choices = {"{id}": kinds.get(f"{route}/".split("/")[1], ["1"]), "{student}": [ANN, LEI],
                   "{name}": ["grades.csv"]}
        return ["/".join(parts) for parts in itertools.product(
            *(choices.get(part, [part]) for part in route.split("/")))]

    def all_text(self, client, *queries):
        texts = {}
        for method, route in ROUTES:
            for path, query in itertools.product(self.paths(route) if method == "GET" else [],
                                                 ("", *queries)):
                reply = client.request("GET", f"{path}?{query}")
                is_zip = reply.headers["Content-Type"] == "application/zip"
                texts[f"{path}?{query}"] = str(unzipped(reply.body) if is_zip else
                                               reply.body.decode(errors="replace"))
        return texts

    def found_by(self, client, secrets):
        queries = (f"student_id={LEI}", f"as={LEI}", "assignment_id=week1&limit=9&staff=true",
                   "judgement_id=3", "zip=true", f"output=main/{SECRET_NAME}",
                   f"name=main/{SECRET_NAME}&part=input")
        return {secret for text in self.all_text(client, *queries).values()
                for secret in secrets if secret in text}

    def test_the_server_has_the_documented_table(self):
        served = {(each["method"], each["path"].replace("/api/course", "~")): set(each["roles"])
                  for each in self.course.public.get("/api/routes")}
        self.assertEqual(served, ROUTES)

    def test_each_role_is_let_in_or_refused_as_the_table_says(self):
        log = self.teacher.get("~/log")
        for (method, route), allowed in ROUTES.items():
            for role, client in self.callers.items():
                # Those who may write name nothing, or say nothing, so that all stays as it is.
                is_write = role in allowed and method != "GET"
                path = re.sub(r"\{\w+\}", "0", route) if is_write else self.paths(route)[0]
                reply = client.request(method, path, None if method == "GET" else {})
                with self.subTest(role=role, method=method, route=route):
                    if role not in allowed:
                        reply.expect(401 if role == "public" else 403)
                    elif route == "/api/login" or route == "/api/password":
                        self.assertIn("password is wrong", reply.expect(401, 403)["message"])
                    elif (role, route) == ("student", "~/assignments/{id}/classmates"):
                        reply.expect(403)
                    else:
                        reply.expect(200, 400, 404, 409)
        self.assertEqual([each["action"] for each in self.teacher.get("~/log")[len(log):]],
                         ["reload"])

    def test_no_route_tells_of_another_student_until_the_teacher_shares(self):
        secrets = (*LEIS_OWN, *NOT_YET, "O'Neil", CY)
        self.assertEqual(self.found_by(self.callers["assistant"], secrets), set(secrets))
        self.assertEqual(self.found_by(self.course.public, (*secrets, "Ann", "week1")), set())
        self.assertEqual(self.found_by(self.ann, secrets), set())
        self.addCleanup(self.course.change, "week1", share_code=False, share_marks=False,
                        released=False)

        self.course.change("week1", share_code=True)
        self.assertEqual(self.found_by(self.ann, secrets), {"李雷", "by-lei"})
        self.assertEqual([self.ann.status(f"~/submissions/{number}") for number in (2, 3)],
                         [404, 200])
        self.assertIsNone(self.ann.details(self.leis)["score"])
        self.course.change("week1", share_code=False, share_marks=True)
        self.assertEqual(self.found_by(self.ann, secrets), {"李雷"})
        self.course.change("week1", released=True)
        self.assertEqual(self.found_by(self.ann, secrets), {"李雷", "61.25", "said-of-ann"})

    def test_staff_see_just_what_a_student_does_and_cannot_act_as_one(self):
        def timeless(texts):
            return {path.partition("?")[0]:
                    re.sub(r'"time": "[^"]*"|"hints_pending": \w+', "", text)
                    for path, text in texts.items() if '"code": 403' not in text
                    and not path.startswith("/api/session")}

        self.course.idle()
        seen = self.all_text(self.teacher, f"as={ANN}")
        self.assertEqual(timeless({path: text for path, text in seen.items() if "as=" in path}),
                         timeless(self.all_text(self.ann)))
        self.teacher.post(f"~/questions?as={ANN}",
                          {"assignment_id": "week1", "text": "Hello"}).expect(403)
