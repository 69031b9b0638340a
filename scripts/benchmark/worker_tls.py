"""Whether a TLS connection breaks, or a process crashes, while large messages go both ways."""
import contextlib
import os
import random
import signal
import time
import urllib.parse
from collections.abc import Iterator
from pathlib import Path

from fleet import PRIVATE, change, load, start_workers, wait_for
from server import Server, program
from workspace import Figure, Workspace

TEAMS = 100
WORKERS = 3
SLOTS = 4
TEST_MB = 50
JOBS_PER_RELOAD = 50
BROKER_KILLS = 10
PADDING = "//" + "x" * 1_000_000


def connections_to(port: int) -> set[str]:
    """The clients' own addresses. One that reconnects gets another."""
    established = "01"
    rows = (line.split() for line in Path("/proc/net/tcp").read_text().splitlines())
    return {row[1] for row in rows if row[2].endswith(f":{port:04X}") and row[3] == established}


def measure(space: Workspace, count: int) -> Iterator[Figure]:
    server = Server(space, "tls", TEAMS, ("quick", "changing"))
    with server.running(*PRIVATE), contextlib.ExitStack() as stack:
        (jury,), teams = server.log_in_all("admin"), server.log_in_all("team")
        workers = start_workers(stack, server, jury, [()] * WORKERS, SLOTS)
        port = urllib.parse.urlsplit(server.said["broker"]).port or 0
        deserved: dict[str, list[str]] = {}

        def send(jobs: int) -> None:
            """With a new large test, which each worker fetches meanwhile."""
            space.write(f"{server.problems}/changing/1.in", os.urandom(TEST_MB * 10**6 // 2).hex())
            change(server, jury, "POST", "reload")
            for _ in range(jobs):
                source, verdict = program(random.choice(("right", "wrong")), 0)
                receipt = wait_for("a receipt", lambda: server.submit(
                    random.choice(teams), "quick", source + PADDING))
                deserved[receipt["id"]] = [verdict]

        def wait_for_workers() -> None:
            for worker in workers:
                worker.wait_until_ready(server, jury)

        before, began = connections_to(port), time.monotonic()
        reloads = range(0, count, JOBS_PER_RELOAD)
        for done in reloads:
            send(min(JOBS_PER_RELOAD, count - done))
            wait_for_workers()
        server.wait_until_idle(jury)
        kept = before & connections_to(port)
        megabytes = count * len(PADDING) / 1e6 + len(reloads) * TEST_MB * WORKERS
        yield Figure(
            "TLS connections never dropped", f"{len(kept)} of {len(before)}", "all",
            len(kept) == len(before) == WORKERS + 1,
            f"{count} jobs and {megabytes:.0f} MB in {time.monotonic() - began:.0f} s; {load()}")

        for _ in range(BROKER_KILLS):
            send(WORKERS * SLOTS)
            time.sleep(random.uniform(0, 2))
            (broker,) = server.children()
            os.kill(broker, signal.SIGKILL)
            wait_for("the broker to be back", lambda: any(
                child != broker for child in server.children()))
            wait_for_workers()
        server.wait_until_idle(jury)
        verdicts = server.verdicts(jury)
    right = sum(verdicts[one] == verdict for one, verdict in deserved.items())
    yield Figure("verdicts as deserved", f"{right} of {len(deserved)}", "all",
                 right == len(deserved),
                 f"the broker was then killed {BROKER_KILLS} times under load, and nothing crashed")
