"""Measures the judge beside its baselines. Exits with 1 if a target is missed."""
import argparse
import dataclasses
import json
import signal
import sys
import tempfile
from pathlib import Path

import chart
import classroom
import contest
import course
import edits
import growth
import history
import kills
import large_outputs
import overhead
import peers
import solutions
import stress
import sudoku
import timing
import worker_kills
import worker_network
import worker_rate
import worker_speed
import worker_tls
from workspace import Figure, Workspace, adopt_orphans

USUAL = ("speed", "solutions", "overhead", "compare", "languages", "peers", "class", "memory")
WORKERS = ("worker-delay", "worker-cores", "worker-rate", "worker-kills", "worker-cluster",
           "worker-network", "worker-tls")
WORKLOADS = (*USUAL, "timing", "stress", "sudoku", "large-class", "contest", "history", "kills",
             "course", "workers", *WORKERS)


def named_peer(text: str) -> tuple[str, str]:
    name, _, program = text.partition("=")
    if name not in peers.NAMES or not program:
        raise argparse.ArgumentTypeError(f"write NAME=PATH, with one of: {', '.join(peers.NAMES)}")
    return name, str(Path(program).absolute())


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("give a number of 1 or more")
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--only", action="append", choices=WORKLOADS,
                        help=f"may be repeated (default: {', '.join(USUAL)}); workers is every "
                             "worker-*")
    parser.add_argument("--peer", action="append", type=named_peer, default=[], metavar="NAME=PATH",
                        help=f"one that is not on the path: {', '.join(peers.NAMES)}")
    parser.add_argument("--chart", type=Path, metavar="FILE", help="also draw the ratios as SVG")
    parser.add_argument("--sandbox", default="auto", choices=("auto", "namespaces", "landlock"))
    parser.add_argument("--rounds", type=positive, default=9, help="of each speed workload")
    parser.add_argument("--runs", type=positive, default=200, help="of each timing case")
    parser.add_argument("--limit-ms", type=positive, default=200, help="for the timing cases")
    parser.add_argument("--packages", type=Path, metavar="DIR",
                        help="a folder of Kattis problem packages, for solutions")
    parser.add_argument("--noip", type=Path, metavar="DIR", help="NOIP 2009's tests, for sudoku")
    parser.add_argument("--students", type=positive, help="in the class (200) or course (1000)")
    parser.add_argument("--teams", type=positive,
                        help="in the contest (300), history (3000) or worker-rate (1000)")
    parser.add_argument("--submissions", type=positive,
                        help="in the contest (1000), history or course (100000), worker-rate "
                             "(10000) or worker-tls (600)")
    parser.add_argument("--rules", default="icpc", choices=("icpc", "ioi"), help="of the history")
    parser.add_argument("--kills", type=positive, default=100,
                        help="in kills, course and worker-kills")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    return parser.parse_args()


def show(figure: Figure) -> None:
    outcome = "" if figure.met is None else f"{figure.target}: {'met' if figure.met else 'MISSED'}"
    print(f"{figure.name:36}{figure.result:18}{outcome:26}{figure.detail}", flush=True)


def main() -> int:
    for ending in (signal.SIGTERM, signal.SIGHUP):  # so that no contest server is left running
        signal.signal(ending, signal.default_int_handler)
    options = parse_arguments()
    adopt_orphans()
    figures = []
    installed = peers.Peers(options.peer)
    with tempfile.TemporaryDirectory(prefix="judge-bench-") as folder:
        space = Workspace(Path(folder), options.sandbox)
        workloads = {
            "speed": edits.measure(space, options.rounds),
            "solutions": solutions.measure(space, (options.rounds + 2) // 3, options.packages),
            "overhead": overhead.measure(space, options.rounds),
            "compare": large_outputs.measure(space, options.rounds, installed),
            "languages": edits.measure_languages(space, options.rounds),
            "peers": peers.measure(space, (options.rounds + 1) // 2, installed),
            "memory": growth.measure(space),
            "timing": timing.measure(space, options.runs, options.limit_ms),
            "stress": stress.measure(space),
            "sudoku": sudoku.measure(space, options.noip),
            "class": classroom.measure(space, options.students or 200),
            "large-class": classroom.measure_growth(space, options.students or 200),
            "contest": contest.measure(space, options.teams or 300, options.submissions or 1000),
            "history": history.measure(space, options.teams or 3000,
                                       options.submissions or 100_000, options.rules),
            "kills": kills.measure(space, options.kills),
            "course": course.measure(space, options.students or 1000,
                                     options.submissions or 100_000, options.kills),
            "worker-delay": worker_speed.measure_delay(space, options.rounds),
            "worker-cores": worker_speed.measure_cores(space, (options.rounds + 2) // 3),
            "worker-rate": worker_rate.measure(space, options.teams or 1000,
                                               options.submissions or 10_000),
            "worker-kills": worker_kills.measure(space, options.kills),
            "worker-cluster": worker_kills.measure_cluster(space),
            "worker-network": worker_network.measure(space, options.rounds),
            "worker-tls": worker_tls.measure(space, options.submissions or 600),
        }
        workloads["workers"] = (figure for name in WORKERS for figure in workloads[name])
        for name in options.only or USUAL:
            for figure in workloads[name]:
                figures.append(figure)
                if not options.json:
                    show(figure)
    if options.json:
        print(json.dumps({"figures": [dataclasses.asdict(figure) for figure in figures]}))
    if options.chart:
        options.chart.write_text(chart.draw(figures))
    return int(any(figure.met is False for figure in figures))


if __name__ == "__main__":
    sys.exit(main())
