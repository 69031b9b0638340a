"""Grading a class, beside a sequential loop of g++ and the tests; and how it grows."""
import json
import os
import random
import shutil
import time
from collections.abc import Iterator

from edits import CPP20
from workspace import Figure, Workspace

PROBLEMS = ("first", "second", "third")
TESTS = 20
SAMPLED = 12  # submissions that the baseline really runs, half before the judge and half after
FAULTY_EVERY = 4
SPEED_TARGET = 8
MEMORY_TARGET_MIB = 256
LOOP = (f'g++ -O2 {CPP20} "$1" -o a.out && for t in first/*.in; do ./a.out < "$t" > out; '
        'cmp -s out "${t%.in}.ans"; done; true')


def source(number: int, is_cpp: bool) -> str:
    """Each has a function of its own, so that no two are alike. A faulty one overflows."""
    chance = random.Random(number)
    steps = "".join(
        f"  {chance.choice(['', 'if (x > y) ', 'for (int i = 0; i < 3; i++) '])}"
        f"{chance.choice('xy')} {chance.choice('+-^|')}= {chance.choice('xy')} "
        f"{chance.choice('*%+')} {chance.randrange(1, 20)};\n" for _ in range(20))
    header = "<bits/stdc++.h>" if is_cpp else "<stdio.h>"
    fault = " + (a + 2147483647) / 1000" if number % FAULTY_EVERY == 0 else ""
    return (f"#include {header}\nint own{number}(int x, int y) {{\n{steps}  return x;\n}}\n"
            f'int main() {{ int a, b; scanf("%d %d", &a, &b); printf("%d\\n", a + b{fault}); }}\n')


def write_class(space: Workspace, name: str, students: int, extension: str,
                problems: tuple[str, ...]) -> list[str]:
    files = [f"{name}/s{student}/{problem}{extension}"
             for student in range(students) for problem in problems]
    for number, file in enumerate(files):
        space.write(file, source(number + students * 100 * FAULTY_EVERY, extension == ".cpp"))
    return files


def grade(space: Workspace, name: str, problems: tuple[str, ...],
          *options: str) -> tuple[float, float]:
    """Returns the seconds taken and the judge's own peak in MiB, having checked every verdict."""
    named = [word for problem in problems for word in ("--problem", problem)]
    began = time.perf_counter()
    peak, printed = space.peak_mib("grade", name, *named, "--out", f"{name}-marks", "--json",
                                   *options)
    taken = time.perf_counter() - began
    results = [result for each in json.loads(printed)["students"] for result in each["results"]]
    deserved = ["AC" if number % FAULTY_EVERY else "WA" for number in range(len(results))]
    if [result["verdict"] for result in results] != deserved or not results:
        raise SystemExit("a verdict was wrong")
    return taken, peak


def by_hand(space: Workspace, files: list[str]) -> float:
    """The seconds for each."""
    began = time.perf_counter()
    for file in files:
        space.run(["sh", "-c", LOOP, "sh", file])
    return (time.perf_counter() - began) / len(files)


def measure(space: Workspace, students: int) -> Iterator[Figure]:
    """Until the marks, sheets and pages are written, of which the class's page is the last. The
    cache starts empty, so the time includes precompiling the header."""
    space.write_sums(PROBLEMS[0], TESTS)
    files = write_class(space, "class", students, ".cpp", PROBLEMS[:1])
    shutil.rmtree(space.environment["JUDGE_CACHE"], ignore_errors=True)
    before = by_hand(space, files[:SAMPLED // 2])
    began = time.time()
    with_hints, _ = grade(space, "class", PROBLEMS[:1])
    taken = (space.folder / "class-marks/index.html").stat().st_mtime - began
    after = by_hand(space, files[-SAMPLED // 2:])
    baseline = (before + after) / 2
    yield Figure(f"{students} C++ submissions", f"{baseline * students / taken:.1f} x faster",
                 f"at least {SPEED_TARGET}", baseline * students / taken >= SPEED_TARGET,
                 f"{taken:.0f} s against {baseline * students:.0f} s, on {os.cpu_count()} cores",
                 taken / students / baseline,
                 (taken / students / max(before, after), taken / students / min(before, after)),
                 1 / SPEED_TARGET)
    yield Figure("adding the hints", f"{with_hints - taken:.0f} s more",
                 detail=f"for the {len(files) // FAULTY_EVERY} that fail")


def measure_growth(space: Workspace, students: int) -> Iterator[Figure]:
    """In C, whose quick compiles leave the judge's own share of the time the largest."""
    for problem in PROBLEMS:
        space.write_sums(problem, TESTS)
    times = []
    for count in (students, 10 * students):
        write_class(space, f"class{count}", count, ".c", PROBLEMS)
        taken, peak = grade(space, f"class{count}", PROBLEMS, "--no-diagnosis")
        times.append(taken)
        yield Figure(f"grading {count} x 3 in C", f"{peak:.0f} MiB",
                     f"under {MEMORY_TARGET_MIB} MiB", peak < MEMORY_TARGET_MIB,
                     f"{taken:.0f} s, or {taken / times[0]:.1f} x the first")
