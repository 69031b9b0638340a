"""Time and the judge's own memory, at the usual size and at ten times that."""

import json
import os
import shutil
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from large_outputs import COPY, write_repeated
from overhead import ADD
from workspace import Figure, Workspace

MOST_MIB = 64
MOST_GROWTH = 12.5  # ten times, and noise
CACHE_GIB = 2
CACHE_ENTRIES = 4096


def many_tests(space: Workspace, scale: int) -> list[str]:
    space.write_sums("grown", 1000 * scale)
    return ["check", "grown", str(space.write("add.c", ADD))]


def large_test(space: Workspace, scale: int) -> list[str]:
    """The answer's line ends differ, so that the comparer cannot take its short cut."""
    space.write("grown/spec.yaml", "time_limit: 60s\noutput_limit: 2GiB\n")
    for name, line in (("1.in", "1234567\n"), ("1.ans", "1234567\r\n")):
        write_repeated(space, {f"grown/{name}": line * 125_000}, 100 * scale)
    return ["check", "grown", str(space.write("copy.c", COPY))]


def many_problems(space: Workspace, scale: int) -> list[str]:
    for number in range(100 * scale):
        space.write(f"grown/problems/p{number}/spec.yaml", f"title: Problem {number}\n")
        space.write_sums(f"grown/testdata/p{number}", 20)
    return ["list", "--root", "grown"]


def grow(space: Workspace, label: str, prepare: Callable[[Workspace, int], list[str]]) -> Figure:
    times = []
    for scale in (1, 10):
        arguments = prepare(space, scale)
        tries = []
        for _ in range(3):  # the first may compile
            began = time.perf_counter()
            peak, printed = space.peak_mib(*arguments, "--json")
            tries.append(time.perf_counter() - began)
            result = json.loads(printed)
            if result.get("verdict") != "AC" and len(result.get("problems", [])) != 100 * scale:
                raise SystemExit(f"the judge did not do what was to be measured: {printed[:300]}")
        times.append(min(tries))
        shutil.rmtree(space.folder / "grown")
    growth = times[1] / times[0]
    return Figure(label, f"{growth:.1f} x, {peak:.0f} MiB", f"{MOST_GROWTH} x, {MOST_MIB} MiB",
                  growth <= MOST_GROWTH and peak < MOST_MIB,
                  f"{times[1]:.2f} s against {times[0]:.2f} s for a tenth")


def overfill_cache(space: Workspace) -> Figure:
    entries = Path(space.environment["JUDGE_CACHE"]) / "judge-entries"
    for number in range(10 * CACHE_ENTRIES):
        with open(entries / f"{number:032x}", "wb") as entry:
            entry.truncate(2**19)
            os.utime(entry.fileno(), (number, number))
    space.write_sums("sums", 20)
    space.expect_accepted("sums", str(space.write("add.c", ADD + "// new")), cached=False)
    count = len(list(entries.iterdir()))
    gib = sum(file.stat().st_size for file in entries.rglob("*") if file.is_file()) / 2**30
    return Figure("a cache ten times too full", f"{gib:.2f} GiB", f"at most {CACHE_GIB} GiB",
                  gib <= CACHE_GIB and count <= CACHE_ENTRIES, f"{count} entries after one check")


def measure(space: Workspace) -> Iterator[Figure]:
    yield grow(space, "10,000 tests", many_tests)
    yield grow(space, "a test of 1 GB", large_test)
    yield grow(space, "a library of 1,000 problems", many_problems)
    yield overfill_cache(space)
