"""Time from edit to verdict, beside compiling and looping by hand with no sandbox."""
import itertools
import statistics
import time
from collections.abc import Callable, Iterator

from workspace import Figure, Workspace

SOURCE = """#include <bits/stdc++.h>
using namespace std;
int main() { long long a, b; cin >> a >> b; cout << a + b << endl; }
"""
COMPILE = "g++ -O2 sum.cpp -o sum"
LOOP = 'for t in sums/*.in; do ./sum < "$t" > out && cmp out "${t%.in}.ans" || exit 1; done'
EDIT_TARGET = 0.5


def seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def side_by_side(
    name: str, ours: Callable[[], object], baseline: Callable[[], object], rounds: int,
    target: float | None = None,
) -> Figure:
    """Alternates the two, so that noise falls on both alike."""
    pairs = [(seconds(baseline), seconds(ours)) for _ in range(rounds)]
    ratios = [judge / by_hand for by_hand, judge in pairs]
    ratio = statistics.median(ratios)
    by_hand, judge = (1000 * statistics.median(times) for times in zip(*pairs))
    return Figure(
        name,
        f"{ratio:.2f} x baseline",
        f"at most {target}" if target else "",
        ratio <= target if target else None,
        f"{judge:.0f} ms against {by_hand:.0f} ms; {min(ratios):.2f} to {max(ratios):.2f} "
        f"over {rounds} rounds",
    )


def measure(space: Workspace, rounds: int) -> Iterator[Figure]:
    space.write_sums("sums", 20)
    space.run(space.command("precompile", "cpp"))
    edits = itertools.count()

    def edit_and_check() -> None:
        space.write("sum.cpp", f"{SOURCE}int edit{next(edits)};\n")
        space.expect_accepted("sums", "sum.cpp", cached=False)

    edit_and_check()
    yield side_by_side(
        "edited A+B, 20 tests", edit_and_check,
        lambda: space.run(["sh", "-c", f"{COMPILE} && {LOOP}"]), rounds, EDIT_TARGET,
    )
    yield side_by_side(
        "the same source again", lambda: space.expect_accepted("sums", "sum.cpp", cached=True),
        lambda: space.run(["sh", "-c", LOOP]), rounds,
    )
