"""Writes released/VERSION: what this version stores, and its interface. Run it at each release."""
import contextlib
import json
import shutil
from pathlib import Path

from course_interface import course_facts, course_records
from harness import REPOSITORY, Scene
from interface import RIGHT, WRONG, facts, listed, records
from term import ANN, LEI, Course

SPEC = """format: 1
title: 两数之和
source: An old exercise
time_limit: 5s
memory_limit: 128MiB
output_limit: 1MiB
compare: {mode: tokens, abs: 1e-6, rel: 1e-6, ignore_case: true}
validator: validator.py
reference: solution.py
solutions: {first.py: [WA, TLE]}
stress: {generator: generate.py, args: ["{seed}"]}
groups:
  - {name: sample, points: 0, public: true}
  - name: main
    points: 100
    scoring: all
    needs: [sample]
    validator_args: [2]
    generate: [{generator: generate.py, args: ["{seed}"], count: 2}]
"""
FIRST = "print(input().split()[0])\n"
FILES = {
    "sum/spec.yaml": SPEC,
    "sum/statement.md": "# 两数之和\n\nPrint $a + b$.\n",
    "sum/validator.py": "a, b = map(int, input().split())\n",
    "sum/generate.py": "import sys\n\nprint(sys.argv[1], 1)\n",
    "sum/reference/solution.py": RIGHT,
    "sum/reference/first.py": FIRST,
    "sum/testdata/sample/1.in": "2 0\n",
    "class/ann.py": RIGHT,
    "class/bo.py": FIRST,
    "class/王波.py": WRONG,
    "class/notes.docx": "not a program\n",
    "marks/overrides.csv": "Student,Problem,Mark,Comment,File\nbo,sum,40,Half of it,\n",
}


def play(contest):
    for team, source in ((1, WRONG), (1, RIGHT), (2, FIRST)):
        contest.team(team).judged("sum", {"答案.py": source}, "python3")
    question = contest.team(2).say("Can b be 0?", problem_id="sum")
    contest.jury.say("是的", reply_to_id=question["id"], to_team_id="2")
    rejudging = contest.jury.rejudging(submission_id="3")
    contest.jury.post(f"~/rejudgings/{rejudging['id']}/apply").expect(200)
    contest.jury.post("~/end").expect(200)


def teach(course):
    course.assign("week1", "--opens", "2020-01-01", "--late-penalty", "10%", problems=("./sum",),
                  due="2020-03-01 18:00")
    course.serve()
    course.change("week1", title="循环", rubric=[{"id": "style", "title": "Names", "points": 10}])
    course.teacher.patch(f"~/assignments/week1/extensions/{ANN}", {"due": "2099-01-01"}).expect(200)
    for student, source in ((ANN, FIRST), (ANN, RIGHT), (LEI, RIGHT)):
        course.client(student).hand_in("week1", {"答案.py": source}, language="python3")
    course.client(LEI).post("~/questions", {"assignment_id": "week1", "text": "能补交吗？"}).expect(201)
    assistant = course.assistant()
    assistant.post("~/submissions/2/comments",
                   {"file": "答案.py", "line": 1, "text": "Neat"}).expect(201)
    assistant.patch(f"~/assignments/week1/work/{ANN}",
                    {"version": 0, "rubric": {"style": 8}, "adjustment": "+1", "feedback": "好",
                     "done": True}).expect(200)
    course.change("week1", released=True)


def set_olympiad_problems(scene):
    scene.judge("new", "array")
    scene.judge("new", "guess", "--kind", "interactive")
    example = REPOSITORY / "docs/examples/best-known"
    for file in filter(Path.is_file, example.rglob("*")):
        scene.write(f"heaps/{file.relative_to(example)}", file.read_bytes())
    return "array", "guess", "heaps"


def main():
    with contextlib.ExitStack() as stack:
        scene = Scene(stack.callback)
        version = scene.judge("--version").stdout.split()[1]
        out = REPOSITORY / "judge/e2e/released" / version
        out.mkdir(parents=True)  # A released version's folder is never written again.

        def save(name, value):
            (out / name).write_text(json.dumps(value, ensure_ascii=False) + "\n")

        for name, content in FILES.items():
            if not name.startswith("marks/"):
                scene.write(name, content)
        scene.judge("regen", "sum")
        grade = "grade", "class", "--problem", "sum", "--out", "marks", "--json"
        scene.judge(*grade)
        scene.write("marks/overrides.csv", FILES["marks/overrides.csv"])
        save("students.json", json.loads(scene.judge(*grade).stdout)["students"])
        contest = scene.contest(problems=("./sum",), folder="spring", languages=("python3",))
        play(contest)
        save("accounts.json", contest.accounts)
        save("records.json", records(contest))
        contest.stop()
        course = Course.init(scene, "--language", "python3", "--timezone", "Asia/Shanghai",
                             folder="cs1")
        teach(course)
        save("course-accounts.json", course.accounts)
        save("course-records.json", course_records(course))
        course.stop()
        for name in ("sum", "class", "marks", "spring", "cs1", *set_olympiad_problems(scene)):
            shutil.copytree(scene.folder / name, out / name)
        shutil.copy(scene.folder / "class.csv", out)
        (out / "interface.txt").write_text(listed(facts(scene, contest.serve())))
        (out / "course-interface.txt").write_text(listed(course_facts(course.serve())))


if __name__ == "__main__":
    main()
