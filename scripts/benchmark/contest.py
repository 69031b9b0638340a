"""A contest under load: every team follows it live while submissions are judged."""
import contextlib
import http.client
import os
import random
import resource
import socket
import statistics
import time
from collections.abc import Iterator

import audience
from audience import ask, in_process
from server import HOST, PROBLEMS, Login, Server, program
from workspace import Figure, Workspace, cpu_seconds

# In every 100. The rest of the 100 repeat an earlier source.
MIX = {"right": 45, "wrong": 28, "crashing": 7, "unfinished": 7, "near the limit": 5,
       "over the limit": 3}
SUBMISSIONS_PER_S = 20
POLL_EVERY_S = 5
TARGET_MS = 100
TARGET_MIB = 200
TARGET_TEAMS = 300  # the targets for time and memory are for this many


def programs(count: int) -> list[tuple[str, str]]:
    kinds = [kind for kind, share in MIX.items() for _ in range(share)]
    random.Random(1).shuffle(kinds)
    made: list[tuple[str, str]] = []
    for number in range(count):
        place = number % 100
        made.append(program(kinds[place], number) if place < len(kinds) else made[number - 50])
    return made


def send(server: Server, teams: list[Login], count: int) -> dict[str, str]:
    """Returns the verdict that each submission deserves."""
    chance, deserved, start = random.Random(2), {}, time.monotonic()
    for number, (source, verdict) in enumerate(programs(count)):
        time.sleep(max(0.0, start + number / SUBMISSIONS_PER_S - time.monotonic()))
        while not (receipt := server.submit(chance.choice(teams), chance.choice(PROBLEMS), source)):
            time.sleep(0.1)
        deserved[receipt["id"]] = verdict
    return deserved


def size_on_the_wire(server: Server, path: str) -> int:
    with contextlib.closing(http.client.HTTPConnection(HOST, server.port)) as connection:
        connection.request("GET", path, headers=audience.BROWSER)
        return len(connection.getresponse().read())


def milliseconds(times: list[float]) -> tuple[float, str]:
    """The 99th percentile, and a summary of the rest."""
    tail = 1000 * statistics.quantiles(times, n=100, method="inclusive")[98]
    return tail, (f"median {1000 * statistics.median(times):.1f} ms, slowest "
                  f"{1000 * max(times):.0f} ms, of {len(times)}")


def measure(space: Workspace, team_count: int, count: int) -> Iterator[Figure]:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    began = time.monotonic()
    server = Server(space, "load", team_count)
    yield Figure(f"making a contest of {team_count} teams", f"{time.monotonic() - began:.1f} s")

    with server.running(), contextlib.ExitStack() as stack:
        began = time.monotonic()
        (jury,), teams = server.log_in_all("admin"), server.log_in_all("team")
        yield Figure("logging them all in", f"{time.monotonic() - began:.1f} s",
                     detail=f"the server peaks at {server.memory_mib('VmHWM'):.0f} MiB")

        board, feed = f"{server.base}/scoreboard", f"{server.base}/event-feed"
        every_s = POLL_EVERY_S * max(1.0, team_count / TARGET_TEAMS)
        size = size_on_the_wire(server, board)
        plain = stack.enter_context(socket.create_server((HOST, 0)))
        stack.enter_context(in_process(audience.serve_constant, plain, size))
        listeners = stack.enter_context(in_process(audience.listen, server.port, feed, teams))
        pollers = stack.enter_context(
            in_process(audience.poll, server.port, board, teams, every_s))
        probe = stack.enter_context(in_process(audience.probe, server.port, board, teams[0]))
        baseline = stack.enter_context(in_process(audience.probe, plain.getsockname()[1], "/", {}))

        began, cpu_before = time.monotonic(), cpu_seconds(server.pid)
        deserved = send(server, teams, count)
        server.wait_until_idle(jury)
        taken, cpu = time.monotonic() - began, cpu_seconds(server.pid) - cpu_before
        load, resident = os.getloadavg()[0], server.memory_mib("VmRSS")
        served, missed, failed = ask(pollers)
        tail, spread = milliseconds(ask(probe))
        plain_tail, plain_spread = milliseconds(ask(baseline))
        verdicts = server.verdicts(jury)
        facts = {(one, word) for one in deserved for word in ("", *verdicts.get(one, []))}
        whole = ask(listeners, facts)
        peak = server.memory_mib("VmHWM")

    def target(words: str, met: bool) -> tuple[str, bool | None]:
        return (words, met) if team_count <= TARGET_TEAMS else ("", None)

    right = sum(verdicts.get(one) == [verdict] for one, verdict in deserved.items())
    yield Figure(
        f"judging {count} submissions", f"{taken:.0f} s",
        detail=f"sent at up to {SUBMISSIONS_PER_S} a second; the server's own CPU time "
               f"{cpu:.0f} s; load average {load:.1f}",
    )
    yield Figure("verdicts as deserved", f"{right} of {count}", "all",
                 right == count == len(verdicts))
    yield Figure("feeds that lost nothing", f"{whole} of {team_count}", "all", whole == team_count,
                 "each has every submission and verdict, and is still open")
    yield Figure(
        "scoreboards served to teams", str(served), "none failed", failed == 0,
        f"each asks every {every_s:.0f} s; {failed} failed; {missed} "
        f"turns were missed waiting; {size / 1024:.0f} KiB each at the start",
    )
    yield Figure("scoreboard, 99th percentile", f"{tail:.1f} ms",
                 *target(f"under {TARGET_MS} ms", tail < TARGET_MS), spread)
    yield Figure("baseline, 99th percentile", f"{plain_tail:.1f} ms",
                 detail=f"{plain_spread}; a constant reply of that size, timed meanwhile")
    yield Figure("server's peak memory", f"{peak:.0f} MiB",
                 *target(f"under {TARGET_MIB} MiB", peak < TARGET_MIB),
                 f"{resident:.0f} MiB at the end; compilers and submissions not counted")
