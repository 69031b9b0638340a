"""Writes released/VERSION: what this version stores, and its interface. Run it at each release."""
import contextlib
import json
import shutil

from harness import REPOSITORY, Scene
from interface import RIGHT, WRONG, facts, records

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
        for name in ("sum", "class", "marks", "spring"):
            shutil.copytree(scene.folder / name, out / name)
        _, listed = facts(scene, contest.serve())
        (out / "interface.txt").write_text("\n".join(listed) + "\n")


if __name__ == "__main__":
    main()
