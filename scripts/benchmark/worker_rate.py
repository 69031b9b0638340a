"""How many jobs a second pass through the server and the broker, if workers take no time."""
import asyncio
import contextlib
import os
import sqlite3
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import simulator
from audience import ask, in_process
from fleet import Broker, load, start_workers, verdict_times, wait_for
from server import Login, Server, program
from workspace import Figure, Workspace, cpu_seconds

WORKERS = 200
TESTS = 20
TARGET = 500
SENDERS = 4


def example(server: Server, broker: Broker, jury: Login, team: Login) -> tuple[Any, str, bytes]:
    """A real worker's status, pool and report, for the simulated ones to repeat."""
    with contextlib.ExitStack() as stack:
        (worker,) = start_workers(stack, server, jury)
        server.submit(team, "a", program("right", 0)[0])
        server.wait_until_idle(jury)
        status, pool = asyncio.run(simulator.learn_from_real_worker(broker.port))
        assert worker.process
        worker.process.terminate()
        worker.process.wait()
        worker.process = None
    path = server.space.folder / server.name / "contest.db"
    with contextlib.closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as database:
        (report,), = database.execute("SELECT CAST(report AS BLOB) FROM reports")
    return status, pool, report


def sync_seconds(folder: Path) -> float:
    """What the disk takes to keep one small write at the end of a file, as for a commit."""
    count, began = 300, time.perf_counter()
    with open(folder / "synced", "wb", buffering=0) as file:
        for _ in range(count):
            file.write(bytes(16384))
            os.fdatasync(file.fileno())
    return (time.perf_counter() - began) / count


def measure(space: Workspace, team_count: int, count: int) -> Iterator[Figure]:
    if count > 20 * team_count:
        raise SystemExit("a team can send 20 at once; give more --teams, or fewer --submissions")
    server, broker = Server(space, "rate", team_count, ("a",)), Broker(space, "rate-broker")
    space.write_sums(f"{server.problems}/a", TESTS)
    with broker.running(), server.running("--broker", broker.url, "--no-local"):
        (jury,), teams = server.log_in_all("admin"), server.log_in_all("team")
        status, pool, report = example(server, broker, jury, teams[0])

        def send(number: int) -> None:
            source = program("right", number)[0]
            wait_for("a receipt", lambda: server.submit(teams[number % team_count], "a", source))

        began, before = time.monotonic(), cpu_seconds(server.pid)
        with ThreadPoolExecutor(SENDERS) as senders:
            list(senders.map(send, range(count)))
        yield Figure(
            "submissions taken in a second", f"{count / (time.monotonic() - began):.0f}",
            detail=f"from {SENDERS} clients, while there is no worker; the server's CPU time for "
                   f"each is {1000 * (cpu_seconds(server.pid) - before) / count:.2f} ms")

        with in_process(simulator.simulate, broker.port, WORKERS, status, pool, report) as workers:
            wait_for("the workers", lambda: server.get("queue", jury)["workers"] == WORKERS)
            parts = {"server": server.pid, "broker": broker.pid}
            cpu = {name: -cpu_seconds(pid) for name, pid in parts.items()}
            began = time.time()
            workers.send("go")
            server.wait_until_idle(jury)
            cpu = {name: cpu[name] + cpu_seconds(pid) for name, pid in parts.items()}
            cpu["simulator"] = ask(workers)
        peak, taken = server.memory_mib("VmHWM"), max(verdict_times(server, jury).values()) - began
        once = sum(current == ["AC"] for current in server.verdicts(jury).values()) - 1

    yield Figure(
        f"jobs a second, {WORKERS} simulated", f"{once / taken:.0f}", f"at least {TARGET}",
        once / taken >= TARGET,
        f"{count} waiting from {team_count} teams; reports of {len(report)} bytes; {load()}")
    yield Figure("of them judged exactly once", f"{once} of {count}", "all", once == count)
    for name, seconds in cpu.items():
        yield Figure(f"CPU time for a job, {name}", f"{1000 * seconds / count:.2f} ms",
                     detail=f"{seconds / taken:.2f} of the {len(os.sched_getaffinity(0))} cores")
    yield Figure("one fdatasync on this disk", f"{1000 * sync_seconds(space.folder):.2f} ms")
    yield Figure("server's peak memory", f"{peak:.0f} MiB")
