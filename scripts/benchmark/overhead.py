"""What the judge itself costs: for each test, on many cores, and to start at all."""

import os
from collections.abc import Iterator
from pathlib import Path

from ratios import Timer, seconds, side_by_side
from workspace import JUDGE, Figure, Workspace

ADD = '#include <stdio.h>\nint main() { int a, b; scanf("%d %d", &a, &b); printf("%d\\n", a + b); }'
# COUNT PROGRAM ARGUMENT...
REPEAT = """#include <fcntl.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>
int main(int count, char** words) {
  dup2(open("/dev/null", O_RDWR), 0);
  dup2(0, 1);
  int status = 0;
  for (int left = atoi(words[1]); left > 0 && status == 0; left--) {
    if (vfork() == 0) _exit(execv(words[2], words + 2));
    wait(&status);
  }
  return status != 0;
}"""
ROUND_TRIPS = Path(__file__).with_name("round_trips.c")
FEW, MANY = 20, 1020
STARTS = 100
LINEAR_SHARE = 0.85


def each_start(space: Workspace, count: int, *command: str) -> Timer:
    repeat = space.build("repeat", REPEAT)
    return lambda: seconds(lambda: space.run([repeat, str(count), *command])) / count


def check_sums(space: Workspace, problem: str, jobs: int) -> float:
    """Prints no JSON, since the time for this script to read it would count."""
    return seconds(lambda: space.run(space.command("check", problem, "add.c", "--jobs", str(jobs))))


def measure(space: Workspace, rounds: int) -> Iterator[Figure]:
    bare_spawn = each_start(space, MANY - FEW, space.build("add", ADD, "-static"))
    for problem, count in (("few", FEW), ("many", MANY), ("thousand", 1000)):
        space.write_sums(problem, count)
    check_sums(space, "few", 1)
    yield side_by_side(
        "each further test, one job",
        lambda: (check_sums(space, "many", 1) - check_sums(space, "few", 1)) / (MANY - FEW),
        bare_spawn, rounds, 1.25)
    round_trips = [space.build("round_trips", ROUND_TRIPS.read_text()), "add", "many", str(MANY)]
    yield side_by_side("the floor: limits and a round trip",
                       lambda: seconds(lambda: space.run(round_trips)) / MANY, bare_spawn, rounds)

    cores = len(os.sched_getaffinity(0))
    yield side_by_side(f"1,000 tests, {cores} jobs against 1",
                       lambda: check_sums(space, "thousand", cores),
                       lambda: check_sums(space, "thousand", 1), rounds, 1 / (LINEAR_SHARE * cores))

    empty = each_start(space, STARTS, space.build("empty", "int main() {}"))
    for word in ("--version", "list"):
        yield side_by_side(f"judge {word}", each_start(space, STARTS, str(JUDGE), word), empty,
                           rounds, 10)
