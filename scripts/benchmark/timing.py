"""Whether programs at 70% and 130% of the time limit always get AC and TLE."""
import contextlib
import os
import subprocess
import sys
from collections.abc import Iterator

from workspace import Figure, Workspace

BURN = """#include <stdio.h>
#include <time.h>
int main(void) {
  long a, b;
  while (clock() < MILLISECONDS * (CLOCKS_PER_SEC / 1000)) {
    for (volatile int i = 0; i < 20000; ++i) {}
  }
  return scanf("%ld %ld", &a, &b) != 2 || printf("%ld\\n", a + b) < 0;
}
"""
# It ends by itself if this script dies.
SPIN = "import os\nparent = os.getppid()\nwhile os.getppid() == parent: sum(range(10**5))"


@contextlib.contextmanager
def busy_cores(count: int) -> Iterator[None]:
    spinners = [subprocess.Popen([sys.executable, "-c", SPIN]) for _ in range(count)]
    try:
        yield
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()


def measure(space: Workspace, runs: int, limit_ms: int) -> Iterator[Figure]:
    space.write_sums("timing", runs)
    for load, spinners in (("idle", 0), ("every core busy", len(os.sched_getaffinity(0)))):
        for percent, wanted in ((70, "AC"), (130, "TLE")):
            space.write("burn.c", BURN.replace("MILLISECONDS", str(limit_ms * percent // 100)))
            with busy_cores(spinners):
                tests = space.check("timing", "burn.c", "--time-limit", f"{limit_ms}ms")["tests"]
            right = sum(test["verdict"] == wanted for test in tests)
            used = [100 * test["cpu_ms"] / limit_ms for test in tests]
            yield Figure(
                f"{percent}% of the limit, {load}", f"{wanted} {right} of {runs}", "all",
                right == runs, f"measured {min(used):.0f}% to {max(used):.0f}% of {limit_ms} ms",
            )
