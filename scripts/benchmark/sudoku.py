"""The target-sudoku reference: its speed on real and on hostile grids, and whether it is right."""
from collections.abc import Iterator
from pathlib import Path

from workspace import Figure, Workspace

REPOSITORY = Path(__file__).resolve().parents[2]
REFERENCE = REPOSITORY / "reference/target-sudoku/solution.cpp"
EXTREME_TESTS = REPOSITORY / "testdata/target-sudoku/extreme"
TRIALS_SOURCE = Path(__file__).with_name("sudoku_trials.cpp")

NOIP_TARGET_MS = 10
WORST_TARGET_MS = 500
SEED = "1"
CLIMBS = 4
COMPARED_GRIDS = 3000
REPEATS = 3


def time_slowest_test(space: Workspace, name: str, tests: Path, target_ms: int) -> Figure:
    """Each test counts with its median, so that one disturbed run does not decide."""
    reports = [space.check(str(tests), str(REFERENCE)) for _ in range(REPEATS)]
    for report in reports:
        if report["verdict"] != "AC":
            return Figure(name, report["verdict"], f"under {target_ms} ms", False)
    medians: dict[str, float] = {
        runs[0]["name"]: sorted(run["cpu_ms"] for run in runs)[REPEATS // 2]
        for runs in zip(*(report["tests"] for report in reports))}
    slowest = max(medians, key=lambda test: medians[test])
    return Figure(name, f"{medians[slowest]:.1f} ms", f"under {target_ms} ms",
                  medians[slowest] < target_ms, f"{slowest}, the slowest of {len(medians)}")


def gather_hostile_grids(space: Workspace, trials: str) -> Path:
    """A short search, together with what longer ones have found."""
    for file in EXTREME_TESTS.iterdir():
        space.write(f"hostile-grids/{file.name}", file.read_text())
    for number, line in enumerate(space.run([trials, "climb", SEED, str(CLIMBS)]).splitlines(), 1):
        _guesses, score, cells = line.split()
        rows = (" ".join(cells[start:start + 9]) + "\n" for start in range(0, 81, 9))
        space.write(f"hostile-grids/climb-{number}.in", "".join(rows))
        space.write(f"hostile-grids/climb-{number}.ans", score + "\n")
    return space.folder / "hostile-grids"


def measure(space: Workspace, noip: Path | None) -> Iterator[Figure]:
    name = "target-sudoku on NOIP 2009"
    if noip is None:
        yield Figure(name, "skipped", detail="give the folder of its tests with --noip")
    else:
        yield time_slowest_test(space, name, noip.resolve(), NOIP_TARGET_MS)

    trials = str(space.folder / "sudoku_trials")
    space.run(["g++", "-std=gnu++20", "-O2", "-o", trials, str(TRIALS_SOURCE)])
    yield time_slowest_test(space, "target-sudoku on the worst grid found",
                            gather_hostile_grids(space, trials), WORST_TARGET_MS)

    agreed, solvable = map(int, space.run([trials, "agree", SEED, str(COMPARED_GRIDS)]).split())
    yield Figure("target-sudoku agrees with enumeration", f"{agreed} of {COMPARED_GRIDS} grids",
                 "all", agreed == COMPARED_GRIDS, f"{solvable} of them have a completion")
