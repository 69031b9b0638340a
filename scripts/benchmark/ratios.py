"""Timing the judge and a baseline in turns, so that noise falls on both alike."""

import statistics
import time
from collections.abc import Callable

from workspace import Figure

Action = Callable[[], object]
Timer = Callable[[], float]


def seconds(action: Action) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def timed(action: Action) -> Timer:
    return lambda: seconds(action)


def side_by_side(name: str, ours: Timer, baseline: Timer, rounds: int,
                 most_allowed: float | None = None) -> Figure:
    pairs = [(baseline(), ours()) for _ in range(rounds)]
    ratios = [judge / other for other, judge in pairs]
    ratio = statistics.median(ratios)
    other, judge = (1000 * statistics.median(times) for times in zip(*pairs))
    return Figure(
        name, f"{ratio:.2f} x baseline", f"at most {most_allowed:.3g}" if most_allowed else "",
        ratio <= most_allowed if most_allowed else None,
        f"{judge:.4g} ms against {other:.4g} ms; {min(ratios):.2f} to {max(ratios):.2f} "
        f"over {rounds} rounds", ratio, (min(ratios), max(ratios)), most_allowed)


def not_found(name: str, program: str) -> Figure:
    return Figure(name, "not measured", detail=f"{program} was not found; see --peer")
