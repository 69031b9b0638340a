"""Rounds a second of `judge stress`, on programs that do next to nothing."""
import json
import os
from collections.abc import Iterator

from overhead import ADD, each_start
from workspace import Figure, Workspace

TARGET = 500


def bare_rounds(space: Workspace) -> float:
    """How many rounds there would be if a round were only to start three such programs."""
    return 1 / (3 * each_start(space, 3000, space.build("bare", ADD, "-static"))())


def measure(space: Workspace) -> Iterator[Figure]:
    space.write("trivial/spec.yaml",
                'validator: validator.c\nstress: {generator: generate.c, args: ["{seed}"]}')
    space.write("trivial/generate.c",
                '#include <stdio.h>\nint main(int n, char** v) { printf("%s 1\\n", v[1]); }')
    space.write("trivial/validator.c", ADD)
    space.write("trivial/solution.c", ADD)
    space.write("add.c", ADD + "// another")
    for jobs in sorted({1, len(os.sched_getaffinity(0))}):
        result = json.loads(space.run(space.command(
            "stress", "trivial", "add.c", "--for", "5s", "--jobs", str(jobs), "--json")))
        rate = 1000 * result["runs"] / result["search_ms"] / jobs
        yield Figure(f"stress with --jobs {jobs}", f"{rate:.0f} rounds/s/core",
                     f"at least {TARGET}", rate >= TARGET,
                     f"three bare spawns with no sandbox: {bare_rounds(space):.0f} a second")
