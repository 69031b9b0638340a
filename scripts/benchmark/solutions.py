"""Time from edit to verdict for real contest solutions, on their problems' samples."""

import statistics
from collections.abc import Iterator
from pathlib import Path

from edits import COMPILE, CPP20, edited
from ratios import side_by_side, timed
from workspace import Figure, Workspace, await_builder

LABEL = "real C++ solutions, median"
TARGET = 0.22
# A problem with a checker may have other right answers, so what cmp finds is ignored.
BY_HAND = (f'{COMPILE} {CPP20} -w && for t in "$1"/data/sample/*.in; do '
           './sum < "$t" > out 2> errors; cmp -s out "${t%.in}.ans" || true; done')


def first_solution(package: Path) -> Path | None:
    accepted = sorted(package.glob("submissions/accepted/*"))
    return next((each for each in accepted if each.suffix in (".cpp", ".cc")), None)


def measure_package(space: Workspace, package: Path, rounds: int) -> Figure:
    label = f"  {package.name}"
    solution = first_solution(package)
    if solution is None or not any(package.glob("data/sample/*.in")):
        return Figure(label, "left out", detail="it lacks samples, or an accepted C++ solution")
    text = solution.read_text(errors="replace").replace("%", "%%") + "\n// edit %d\n"
    arguments = (str(package), "sum.cpp", "--group", "sample")
    space.write("sum.cpp", text % -1)
    report = space.check(*arguments, "--no-diagnosis")
    await_builder()
    if report["verdict"] != "AC":
        return Figure(label, "left out", detail=f"{solution.name} gets {report['verdict']}")
    by_hand = ["sh", "-c", BY_HAND, "sh", str(package)]
    return side_by_side(
        label,
        edited(space, "sum.cpp", text,
               timed(lambda: space.expect_accepted(*arguments, cached=False))),
        timed(lambda: space.run(by_hand)), rounds)


def measure(space: Workspace, rounds: int, folder: Path | None) -> Iterator[Figure]:
    """Takes the first accepted C++ solution, by name, of each Kattis package in the folder."""
    if folder is None:
        yield Figure(LABEL, "not measured", detail="name a folder of packages with --packages")
        return
    ratios = []
    for marker in sorted(folder.resolve().glob("*/problem.yaml")):
        figure = measure_package(space, marker.parent, rounds)
        ratios += [figure.ratio] if figure.ratio else []
        yield Figure(figure.name, figure.result, detail=figure.detail)  # the chart has the median
    if not ratios:
        raise SystemExit(f"{folder} has no package to measure; each is a folder in it with "
                         "problem.yaml, data/sample and submissions/accepted/*.cpp")
    median = statistics.median(ratios)
    yield Figure(LABEL, f"{median:.2f} x baseline", f"at most {TARGET}", median <= TARGET,
                 f"{min(ratios):.2f} to {max(ratios):.2f} over {len(ratios)} solutions",
                 median, (min(ratios), max(ratios)), TARGET)
