"""A course's folder and its server, in a scene of the contests' tests."""
import json
import urllib.parse
from datetime import timedelta

from client import Client, upload
from harness import Contest, iso, now

ROSTER = "学号,姓名,班级\n007,Ann Lee,1班\n20260002,李雷,1班\n20260003,Cy O'Neil,2班\n"
ANN, LEI, CY = "007", "20260002", "20260003"


def hence(**span):
    """That long from now."""
    return iso(now() + timedelta(**span))


class Member(Client):
    def path(self, path):
        path = f"/api/course{path[1:]}" if path.startswith("~") else path
        return urllib.parse.quote(path, safe="/?=&%")

    def send(self, assignment, files, problem="", language="c"):
        return self.post("~/submissions",
                         upload(problem, files, language, assignment_id=assignment))

    def hand_in(self, *what, **choices):
        """Waits until it is judged."""
        submission = self.send(*what, **choices).expect(201)
        self.details(submission)
        return submission

    def work(self, assignment):
        return self.get(f"~/assignments/{assignment}")["work"]


class Course(Contest):
    KIND, CLIENT, FIRST_USER = "course", Member, "teacher"

    @classmethod
    def init(cls, scene, *options, roster=ROSTER, folder=None):
        folder = folder or f"cs{next(scene.numbers)}"
        made = scene.judge("course", "init", folder, "--roster", scene.write("class.csv", roster),
                           "--language", "c", *options, "--json")
        return cls(scene, folder, None, json.loads(made.stdout)["accounts"])

    @property
    def teacher(self):
        return self.jury

    def assign(self, name, *options, problems=("sum",), due=1, expect=0):
        """`due` is a time, a number of days from now, or None."""
        for problem in problems:
            options += ("--problem", self.scene.problem(problem))
        if due is not None:
            options += ("--due", due if isinstance(due, str) else hence(days=due))
        done = self.scene.judge("course", "assign", self.folder, name, *options, "--json",
                                expect=expect)
        return json.loads(done.stdout)

    def change(self, assignment, **settings):
        return self.teacher.patch(f"~/assignments/{assignment}", settings).expect(200)

    def assistant(self, username="ta1"):
        slip = self.teacher.post("~/accounts", {"username": username}).expect(201)
        self.passwords[username] = slip["password"]
        return self.client(username)
