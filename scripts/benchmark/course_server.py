"""A course's server on loopback, late in its term."""
import json
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from datetime import datetime, timedelta, timezone
from typing import Any

from history import KINDS, copy_submissions
from server import Login, Server, program, write_problem
from workspace import Workspace

WEEKS = tuple(f"week{number}" for number in range(1, 13))
PROBLEMS = tuple(f"{week}{part}" for week in WEEKS for part in "abc")
TERM = timedelta(weeks=len(WEEKS))


def hence(span: timedelta) -> str:
    return (datetime.now(timezone.utc) + span).isoformat(timespec="seconds")


class CourseServer(Server):
    KIND = "course"

    def __init__(self, space: Workspace, students: int) -> None:
        super().__init__(space, "course", students, PROBLEMS, ())
        self.base = "/api/course"

    def create(self, teams: int, problems: Sequence[str], choices: Sequence[str]) -> Any:
        def run(*arguments: str) -> Any:
            return json.loads(self.space.run(self.space.command("course", *arguments, "--json")))

        self.space.write("class.csv", "id,name\n" + "".join(
            f"{20270001 + number},Student {number}\n" for number in range(teams)))
        made = run("init", self.name, "--roster", "class.csv", "--language", "c")
        for week in WEEKS:
            options = [f"--problem={write_problem(self.space, problem)}"
                       for problem in problems if problem[:-1] == week]
            run("assign", self.name, week, *options, "--opens", hence(-TERM - timedelta(days=1)),
                "--due", hence(timedelta(hours=1)), "--late-penalty", "10%/day")
        return made["accounts"]

    def change(self, method: str, path: str, login: Login, **members: Any) -> Any:
        response, content = self.request(
            method, f"{self.base}/{path}", login | {"Content-Type": "application/json"},
            json.dumps(members))
        if response.status >= 300:
            raise SystemExit(f"the server refused {path}: {content}")
        return content

    def store_term(self, teacher: Login, students: list[Login], count: int) -> None:
        """Has each kind of program judged on each problem, and then copies those rows."""
        with self.running():
            for number, problem in enumerate(PROBLEMS):
                for kind in KINDS:
                    self.submit(students[number % len(students)], problem, program(kind, 0)[0])
            self.wait_until_idle(teacher)
            for number, week in enumerate(WEEKS[:-1]):
                self.change("PATCH", f"assignments/{week}", teacher, released=True,
                            due=hence(timedelta(weeks=number + 1) - TERM))
        copy_submissions(self, len(students), count, TERM)
        with closing(sqlite3.connect(self.space.folder / self.name / "course.db")) as db, db:
            db.execute("INSERT INTO markings SELECT DISTINCT assignment, team, 1, '{}', '+2', "
                       "'Clear, and well tested.', 1, 1, 0, '{}' FROM submissions "
                       "WHERE assignment != ?",
                       WEEKS[-1:])
