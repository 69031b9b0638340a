"""Whether anything is lost when the contest server is killed while teams are submitting."""
import http.client
import itertools
import os
import random
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

from server import PROBLEMS, Login, Server, program
from workspace import Figure, Workspace

TEAMS = 40
SENDERS = 2
KINDS = ("right", "wrong", "crashing", "unfinished")
QUIET_S = 0.6  # at most, after a start: the server works on what the last one left
SENDING_S = 0.03  # at most, from the first receipt to the kill


@dataclass
class Sent:
    receipt: Any
    source: str
    verdict: str


def send_until_killed(
    server: Server, teams: list[Login], numbers: Iterator[int], answered: threading.Event,
    problems: Sequence[str] = PROBLEMS,
) -> list[Sent]:
    sent = []
    try:
        while True:
            source, verdict = program(random.choice(KINDS), next(numbers))
            if receipt := server.submit(random.choice(teams), random.choice(problems), source):
                sent.append(Sent(receipt, source, verdict))
            answered.set()
    except (OSError, http.client.HTTPException):
        return sent
    finally:
        answered.set()


def is_intact(server: Server, jury: Login, sent: Sent, owner: str = "team_id") -> bool:
    path = f"submissions/{sent.receipt['id']}"
    stored, details = server.get(path, jury), server.get(f"{path}/details", jury)
    return (
        all(stored[key] == sent.receipt[key] for key in ("time", owner, "problem_id"))
        and [source["text"] for source in details["sources"]] == [sent.source]
        and [one["verdict"] for one in details["history"] if one["current"]] == [sent.verdict]
    )


def measure(space: Workspace, kills: int) -> Iterator[Figure]:
    server = Server(space, "kills", TEAMS)
    with server.running():
        (jury,), teams = server.log_in_all("admin"), server.log_in_all("team")

    numbers, began, slowest_start = itertools.count(), time.monotonic(), 0.0
    acknowledged: list[Sent] = []
    for _ in range(kills):
        starting = time.monotonic()
        with ThreadPoolExecutor(SENDERS) as pool, server.running():
            slowest_start = max(slowest_start, time.monotonic() - starting)
            time.sleep(random.uniform(0, QUIET_S))
            answered = threading.Event()
            senders = [pool.submit(send_until_killed, server, teams, numbers, answered)
                       for _ in range(SENDERS)]
            answered.wait()
            time.sleep(random.uniform(0, SENDING_S))
        for sender in senders:
            acknowledged += sender.result()

    with server.running():
        server.wait_until_idle(jury)
        verdicts = server.verdicts(jury)
        intact = sum(sent.receipt["id"] in verdicts and is_intact(server, jury, sent)
                     for sent in acknowledged)
        logged_in = sum(server.request("GET", f"{server.base}/account", team)[0].status == 200
                        for team in teams)

    once = sum(len(current) == 1 for current in verdicts.values())
    yield Figure(
        f"receipts kept through {kills} kills", f"{intact} of {len(acknowledged)}", "all",
        0 < intact == len(acknowledged), "with their time, team, source and deserved verdict",
    )
    yield Figure(
        "stored, and judged exactly once", f"{once} of {len(verdicts)}", "all",
        once == len(verdicts),
        f"{len(verdicts) - len(acknowledged)} were stored but killed before their receipt",
    )
    yield Figure("teams still logged in", f"{logged_in} of {TEAMS}", "all", logged_in == TEAMS)
    yield Figure(
        "slowest restart", f"{1000 * slowest_start:.0f} ms",
        detail=f"{time.monotonic() - began:.0f} s in all; load average {os.getloadavg()[0]:.1f}",
    )
