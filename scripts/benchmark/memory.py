"""The judge's own peak memory on a large test."""
import os
import subprocess
from collections.abc import Iterator

from workspace import Figure, Workspace

COPY = """#include <unistd.h>
char buffer[1 << 16];
int main(void) { for (long n; (n = read(0, buffer, sizeof buffer)) > 0;) write(1, buffer, n); }
"""
TEST_MIB = 256
TARGET_MIB = 64


def measure(space: Workspace) -> Iterator[Figure]:
    space.write("large/spec.yaml", "time_limit: 20s\noutput_limit: 1GiB\n")
    space.write("copy.c", COPY)
    # The answer's line ends differ, so that the comparer cannot take its short cut.
    for name, line in (("1.in", b"1234567\n"), ("1.ans", b"1234567\r\n")):
        with open(space.folder / "large" / name, "wb") as file:
            for _ in range(TEST_MIB):
                file.write(line * (2**20 // 8))
    space.expect_accepted("large", "copy.c", cached=False)  # the compiler is not to be counted

    judge = subprocess.Popen(
        space.command("check", "large", "copy.c"), cwd=space.folder, env=space.environment,
        stdout=subprocess.DEVNULL,
    )
    _, judge.returncode, usage = os.wait4(judge.pid, 0)
    peak_mib = usage.ru_maxrss / 1024
    yield Figure(
        f"judge's memory, {TEST_MIB} MiB test", f"{peak_mib:.0f} MiB", f"under {TARGET_MIB} MiB",
        judge.returncode == 0 and peak_mib < TARGET_MIB,
        "peak resident size; an upper bound, as it starts from this script's",
    )
