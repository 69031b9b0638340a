"""Comparing 100 MB, and judging a program that prints as much."""

import os
import random
from collections.abc import Iterator

from peers import Peers
from ratios import Timer, not_found, side_by_side, timed
from workspace import Figure, Workspace

COPY = """#include <unistd.h>
char buffer[1 << 16];
int main(void) { for (long n; (n = read(0, buffer, sizeof buffer)) > 0;) write(1, buffer, n); }
"""
# FILE FILE: reads both in turns, as the comparer does, and looks at neither.
READ_BOTH = """#include <fcntl.h>
#include <unistd.h>
char buffers[2][1 << 17];
int main(int count, char** words) {
  int first = open(words[1], O_RDONLY), second = open(words[2], O_RDONLY);
  while (read(first, buffers[0], 1 << 17) + read(second, buffers[1], 1 << 17) > 0) {}
  return first < 0 || second < 0;
}"""
BLOCK_LINES = 100_000
SPACED_AT_MOST = 1.2


def write_repeated(space: Workspace, blocks: dict[str, str], times: int = 0) -> None:
    """Repeats each file's block equally often: by default, until the first file has 100 MB."""
    times = times or 10**8 // len(next(iter(blocks.values()))) + 1
    for name, block in blocks.items():
        content = block.encode()
        with open(space.write(name, ""), "wb") as file:
            for _ in range(times):
                file.write(content)
    os.sync()  # or writing them to the disk would fall into the measurements


def write_spaced(space: Workspace, block: str) -> None:
    write_repeated(space, {"copy/1.ans": block, "copy/1.in": block,
                           "spaced": block.replace("\n", " \n")})


def in_lines(numbers: list[int], each: int) -> str:
    return "".join(" ".join(map(str, numbers[start:start + each])) + "\n"
                   for start in range(0, len(numbers), each))


def measure(space: Workspace, rounds: int, peers: Peers) -> Iterator[Figure]:
    def run(*command: str) -> Timer:
        return timed(lambda: space.run(list(command)))

    chance = random.Random(1)
    whole = [chance.randrange(10 ** chance.randrange(6, 13)) for _ in range(BLOCK_LINES)]
    real = [chance.uniform(-1, 1) * 10 ** chance.randrange(4) for _ in range(BLOCK_LINES)]
    # Without -s, cmp counts lines, unless its output is /dev/null. That can take most of its time.
    cmp = run("cmp", "-s", "copy/1.in", "copy/1.ans")
    equal, spaced = (run(*space.command("compare", output, "copy/1.ans"))
                     for output in ("copy/1.in", "spaced"))

    write_spaced(space, in_lines(whole, 100))
    yield side_by_side("compare 100 MB, spaces, long lines", spaced, cmp, rounds, SPACED_AT_MOST)
    write_spaced(space, in_lines(whole, 1))
    yield side_by_side("compare 100 MB, trailing spaces", spaced, cmp, rounds, SPACED_AT_MOST)
    yield side_by_side("compare 100 MB, equal", equal, cmp, rounds, 1)
    read_both = run(space.build("read_both", READ_BOTH), "spaced", "copy/1.ans")
    yield side_by_side("the floor: only reading both files", read_both, cmp, rounds)

    write_repeated(space, {"floats.ans": "".join(f"{number:.9f}\n" for number in real),
                           "floats.out": "".join(f"{number + 1e-7:.9f}\n" for number in real)})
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
