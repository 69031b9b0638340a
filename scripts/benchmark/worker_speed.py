"""What a worker adds to the wait for a verdict, and what a second worker gains."""
import contextlib
import http.client
import itertools
import json
import os
import statistics
import time
from collections.abc import Iterator, Sequence

from fleet import PRIVATE, Broker, change, load, moment, start_workers, verdict_times, wait_for
from server import HOST, PATIENCE_S, SOURCE, Login, Server, program
from workspace import Figure, Workspace

TEAMS = 20
VERDICTS_PER_ROUND = 11
WARM_UPS = 5
TARGET_MS = 20
TARGET_GAIN = 1.8
BATCH = 40
# A fixed amount of work, so that cores which slow each other down are seen to.
WORK = "for (volatile unsigned i = 0, x = 1; i < 20000000; ++i) x = x * 69069 % 1000003;"


class Stopwatch:
    """Times a source from arrival to verdict. It uses the server's clock, as feeds are paced."""

    def __init__(self, stack: contextlib.ExitStack, server: Server) -> None:
        self.server = server
        (self.jury,), teams = server.log_in_all("admin"), server.log_in_all("team")
        self.teams = itertools.cycle(teams)
        connection = http.client.HTTPConnection(HOST, server.port, timeout=PATIENCE_S)
        stack.callback(connection.close)
        connection.request("GET", f"{server.base}/event-feed?types=judgements", headers=self.jury)
        self.feed = connection.getresponse()

    def milliseconds(self, source: str) -> float:
        receipt = wait_for("a receipt", lambda: self.server.submit(next(self.teams), "a", source))
        for line in self.feed:
            judgement = json.loads(line.strip() or "{}").get("data") or {}
            if judgement.get("submission_id") == receipt["id"] and judgement.get("verdict"):
                if judgement["verdict"] == "AC":
                    return 1000 * (moment(judgement["end_time"]) - moment(receipt["time"]))
                break
        raise SystemExit(f"submission {receipt['id']} to {self.server.name} was not accepted")


def ninetieth(values: Sequence[float]) -> float:
    return statistics.quantiles(values, n=10, method="inclusive")[8]


def compare_delays(local: Stopwatch, others: dict[str, Stopwatch], rounds: int) -> Iterator[Figure]:
    watches = [local, *others.values()]
    times: dict[Stopwatch, list[float]] = {watch: [] for watch in watches}
    for number in range(WARM_UPS + rounds * VERDICTS_PER_ROUND):
        source = program("right", time.time_ns() % 10**9)[0]  # in no cache
        for place in range(len(watches)):
            watch = watches[(number + place) % len(watches)]
            times[watch].append(watch.milliseconds(source))
    here = times[local][WARM_UPS:]
    for name, watch in others.items():
        there = times[watch][WARM_UPS:]
        added = statistics.median(far - near for far, near in zip(there, here))
        yield Figure(
            f"delay added, {name}", f"{added:.0f} ms", f"under {TARGET_MS} ms", added < TARGET_MS,
            f"median of {len(here)} pairs; median {statistics.median(there):.0f} ms against "
            f"{statistics.median(here):.0f}, 90th percentile {ninetieth(there):.0f} against "
            f"{ninetieth(here):.0f}; {load()}")


def serve(stack: contextlib.ExitStack, space: Workspace, name: str, *options: str) -> Stopwatch:
    server = Server(space, name, TEAMS, ("a",))
    stack.enter_context(server.running(*options))
    return Stopwatch(stack, server)


def measure_delay(space: Workspace, rounds: int) -> Iterator[Figure]:
    with contextlib.ExitStack() as stack:
        broker = Broker(space, "delay-broker")
        stack.enter_context(broker.running())
        others = {"nats://": serve(stack, space, "plain", "--broker", broker.url, "--no-local"),
                  "--workers with TLS": serve(stack, space, "private", *PRIVATE)}
        for watch in others.values():
            start_workers(stack, watch.server, watch.jury)
        yield from compare_delays(serve(stack, space, "local"), others, rounds)


def time_batch(server: Server, jury: Login, teams: list[Login], numbers: Iterator[int]) -> float:
    began = time.time()
    ids = [wait_for("a receipt", lambda: server.submit(
        team, "a", SOURCE % (next(numbers), WORK, "0")))["id"] for team in teams]
    server.wait_until_idle(jury)
    verdicts = server.verdicts(jury)
    if any(verdicts[one] != ["AC"] for one in ids):
        raise SystemExit(f"not all were accepted: {verdicts}")
    return max(verdict_times(server, jury).values()) - began


def measure_cores(space: Workspace, rounds: int) -> Iterator[Figure]:
    name, cores = "two workers against one", sorted(os.sched_getaffinity(0))
    if len(cores) < 2:
        yield Figure(name, "skipped", detail="this needs two cores")
        return
    server = Server(space, "cores", BATCH, ("a",))
    space.write(f"{server.problems}/a/spec.yaml", "time_limit: 10s\n")
    with server.running(*PRIVATE), contextlib.ExitStack() as stack:
        (jury,), teams = server.log_in_all("admin"), server.log_in_all("team")
        workers = start_workers(stack, server, jury, [
            ("taskset", "--cpu-list", str(core)) for core in (cores[0], cores[-1])])
        numbers, one, two = itertools.count(), [], []
        time_batch(server, jury, teams[:4], numbers)
        for number in range(rounds):
            two.append(time_batch(server, jury, teams, numbers))
            resting = f"workers/{workers[number % 2].shown_name}"
            change(server, jury, "PATCH", resting, mode="drained")
            time.sleep(2.5)  # until the worker has heard
            one.append(time_batch(server, jury, teams, numbers))
            change(server, jury, "PATCH", resting, mode="active")
            time.sleep(2.5)
    gains = [alone / together for alone, together in zip(one, two)]
    gain = statistics.median(gains)
    yield Figure(
        name, f"{gain:.2f} times", f"at least {TARGET_GAIN}", gain >= TARGET_GAIN,
        f"{min(gains):.2f} to {max(gains):.2f} in {rounds} rounds; {BATCH} submissions take "
        f"{statistics.median(two):.1f} s against {statistics.median(one):.1f}; {load()}")
