"""Comparing 100 MB, and judging a program that prints as much."""

import random
from collections.abc import Iterator

from peers import Peers
from ratios import Timer, not_found, side_by_side, timed
from workspace import Figure, Workspace

COPY = """#include <unistd.h>
char buffer[1 << 16];
int main(void) { for (long n; (n = read(0, buffer, sizeof buffer)) > 0;) write(1, buffer, n); }
"""
BLOCK_LINES = 100_000


def write_repeated(space: Workspace, name: str, lines: list[str], times: int) -> None:
    block = "".join(lines).encode()
    with open(space.write(name, ""), "wb") as file:
        for _ in range(times):
            file.write(block)


def write_files(space: Workspace) -> None:
    """One number a line, of varying length."""
    chance = random.Random(1)
    whole = [chance.randrange(10 ** chance.randrange(6, 13)) for _ in range(BLOCK_LINES)]
    real = [chance.uniform(-1, 1) * 10 ** chance.randrange(4) for _ in range(BLOCK_LINES)]
    plain = [f"{number}\n" for number in whole]
    floats = [f"{number:.9f}\n" for number in real]
    times, float_times = (10**8 // len("".join(lines)) + 1 for lines in (plain, floats))
    for name in ("copy/1.in", "copy/1.ans"):
        write_repeated(space, name, plain, times)
    write_repeated(space, "spaced", [f"{number} \n" for number in whole], times)
    write_repeated(space, "floats.ans", floats, float_times)
    write_repeated(space, "floats.out", [f"{number + 1e-7:.9f}\n" for number in real], float_times)


def measure(space: Workspace, rounds: int, peers: Peers) -> Iterator[Figure]:
    def run(*command: str) -> Timer:
        return timed(lambda: space.run(list(command)))

    write_files(space)
    cmp = run("cmp", "copy/1.in", "copy/1.ans")
    for label, output, most_allowed in (("equal", "copy/1.in", 1),
                                        ("trailing spaces", "spaced", 2)):
        ours = run(*space.command("compare", output, "copy/1.ans"))
        yield side_by_side(f"compare 100 MB, {label}", ours, cmp, rounds, most_allowed)

    label, rcmp6 = "compare 100 MB of floats", peers.find("rcmp6")
    ours = run(*space.command("compare", "floats.out", "floats.ans", "--abs=1e-6", "--rel=1e-6"))
    if rcmp6:
        theirs = run("sh", "-c", '"$0" /dev/null floats.out floats.ans 2>/dev/null', rcmp6)
        yield side_by_side(label, ours, theirs, (rounds + 1) // 2, 1 / 5)
    else:
        yield not_found(label, "testlib's rcmp6")
        yield side_by_side(f"{label}, against cmp", ours, cmp, rounds)

    space.write("copy/spec.yaml", "time_limit: 20s\noutput_limit: 1GiB\n")
    space.build("copier", COPY)
    space.expect_accepted("copy", "copier.c", cached=False)
    yield side_by_side(
        "a program that copies 100 MB",
        timed(lambda: space.expect_accepted("copy", "copier.c", cached=True)),
        run("sh", "-c", "./copier < copy/1.in > out && cmp out copy/1.ans && rm out"), rounds, 1.5)
