"""Time from edit to verdict for real contest solutions, on their problems' samples."""

import shutil
import statistics
from collections.abc import Iterator
from pathlib import Path

from edits import COMPILE, CPP20, edited
from ratios import side_by_side, timed
from workspace import Figure, Refused, Workspace, await_builder

LABEL = "real C++ solutions, median"
TARGET = 0.22
# A problem with a checker may have other right answers, so what cmp finds is ignored.
BY_HAND = (f'{COMPILE} {CPP20} -w && for t in "$1"/data/sample/*.in; do '
           './sum < "$t" > out 2> errors; cmp -s out "${t%.in}.ans" || true; done')
# As the judge compiles it, but with no judge and no sandbox, and with nothing run.
COMPILE_ALONE = ["g++", "-O2", CPP20, "-DONLINE_JUDGE", "-w", "-pipe", "sum.cpp", "-static", "-s",
                 "-fno-use-linker-plugin", "-o", "floor",
                 *(["-fuse-ld=gold"] if shutil.which("ld.gold") else [])]


def header_just_used(space: Workspace) -> list[str]:
    """The option for the precompiled header that a check uses, if it uses one."""
    entries = space.folder / "cache/judge-entries"
    folders = {entries / each.relative_to(entries).parts[0] for each in entries.rglob("*.gch")}
    edited_at = (space.folder / "sum.cpp").stat().st_mtime_ns
    return [f"-I{each}" for each in folders if each.stat().st_mtime_ns >= edited_at]


def first_solution(package: Path) -> Path | None:
    accepted = sorted(package.glob("submissions/accepted/*"))
    return next((each for each in accepted if each.suffix in (".cpp", ".cc")), None)


def measure_package(space: Workspace, package: Path, rounds: int) -> tuple[Figure, Figure | None]:
    """The judge's figure, and its floor."""
    label = f"  {package.name}"
    solution = first_solution(package)
    if solution is None or not any(package.glob("data/sample/*.in")):
        reason = "it lacks samples, or an accepted C++ solution"
        return Figure(label, "left out", detail=reason), None
    text = solution.read_text(errors="replace").replace("%", "%%") + "\n// edit %d\n"
    arguments = (str(package), "sum.cpp", "--group", "sample")
    space.write("sum.cpp", text % -1)
    try:
        report = space.check(*arguments, "--no-diagnosis")
    except Refused as refusal:
        return Figure(label, "left out", detail=str(refusal).splitlines()[0]), None
    await_builder()
    if report["verdict"] != "AC":
        return Figure(label, "left out", detail=f"{solution.name} gets {report['verdict']}"), None
    by_hand = timed(lambda: space.run(["sh", "-c", BY_HAND, "sh", str(package)]))
    check = timed(lambda: space.expect_accepted(*arguments, cached=False))
    figure = side_by_side(label, edited(space, "sum.cpp", text, check), by_hand, rounds)
    alone = COMPILE_ALONE + header_just_used(space)
    return figure, side_by_side(label, timed(lambda: space.run(alone)), by_hand, rounds)


def median_of(label: str, ratios: list[float], target: float | None = None) -> Figure:
    median = statistics.median(ratios)
    return Figure(label, f"{median:.2f} x baseline", f"at most {target}" if target else "",
                  median <= target if target else None,
                  f"{min(ratios):.2f} to {max(ratios):.2f} over {len(ratios)} solutions",
                  median, (min(ratios), max(ratios)), target)


def measure(space: Workspace, rounds: int, folder: Path | None) -> Iterator[Figure]:
    """Takes the first accepted C++ solution, by name, of each Kattis package in the folder."""
    if folder is None:
        yield Figure(LABEL, "not measured", detail="name a folder of packages with --packages")
        return
    ratios, floors = [], []
    for marker in sorted(folder.resolve().glob("*/problem.yaml")):
        figure, floor = measure_package(space, marker.parent, rounds)
        ratios += [figure.ratio] if figure.ratio else []
        floors += [floor.ratio] if floor and floor.ratio else []
        yield Figure(figure.name, figure.result, detail=figure.detail)  # the chart has the median
    if not ratios:
        raise SystemExit(f"{folder} has no package to measure; each is a folder in it with "
                         "problem.yaml, data/sample and submissions/accepted/*.cpp")
    yield median_of(LABEL, ratios, TARGET)
    yield median_of("the floor: only compiling them", floors)
