"""A large contest with a long history: its start, and its pages among those who copy it whole."""
import contextlib
import http.client
import random
import resource
import socket
import sqlite3
import time
from collections.abc import Iterator
from datetime import datetime, timedelta, timezone
from multiprocessing.connection import Connection

import audience
from audience import ask, in_process
from contest import milliseconds, size_on_the_wire
from server import HOST, PATIENCE_S, Login, Server, program
from workspace import Figure, Workspace, cpu_seconds

PROBLEMS = tuple("abcdefghijklm")
ELAPSED = timedelta(hours=4)
KINDS = ("right", "wrong", "wrong", "crashing", "unfinished")
COPIERS = 6
SECONDS = 60
SUBMISSIONS_PER_S = 5
STARTS = 5

# What a team's pages ask for.
PAGE = "scoreboard?guests=true&limit=100"
PAGE_EVERY_S = 9
CHART = "history?limit=6"
CHART_EVERY_S = 72
FEED = ("event-feed?types=contest,state,problems,groups,organizations,teams,clarifications,"
        "languages,submissions,judgements&team_id=")


def store_history(server: Server, teams: int, count: int) -> None:
    """Has each kind of program judged on each problem, and then copies those rows."""
    with server.running():
        jury = server.log_in(server.accounts[0])
        for number, problem in enumerate(PROBLEMS):
            login = server.log_in(server.accounts[1 + number % teams])
            for kind in KINDS:
                server.submit(login, problem, program(kind, 0)[0])
        server.wait_until_idle(jury)

    copy_submissions(server, teams, count, ELAPSED - timedelta(minutes=1))


def copy_submissions(server: Server, teams: int, count: int, elapsed: timedelta) -> None:
    """Until there are `count`, by teams at random, spread over the time before the real ones."""
    path = server.space.folder / server.name / f"{server.KIND}.db"
    with contextlib.closing(sqlite3.connect(path)) as database, database:
        (real, now), = database.execute("SELECT count(*), min(time) FROM submissions")
        chance = random.Random(3)
        span = elapsed // timedelta(milliseconds=1)
        database.execute("CREATE TEMP TABLE copies (new, original, new_team, new_time)")
        database.executemany("INSERT INTO copies VALUES (?, ?, ?, ?)", (
            (number, chance.randint(1, real), chance.randint(1, teams),
             now - span + span * number // count) for number in range(real + 1, count + 1)))
        judged = "copies JOIN judgements ON submission = original"
        for table, changes, source in (
            ("submissions", {"id": "new", "team": "new_team", "time": "new_time"},
             "copies JOIN submissions ON id = original"),
            ("files", {"submission": "new"}, "copies JOIN files ON submission = original"),
            ("judgements", {"id": "new", "submission": "new"}, judged),
            ("reports", {"judgement": "new"}, f"{judged} JOIN reports ON judgement = id"),
        ):
            names = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(changes.get(name, name) for name in names)
            database.execute(f"INSERT INTO {table} SELECT {values} FROM {source} ORDER BY new")


def copy_history(pipe: Connection, port: int, path: str) -> None:
    """A visitor who fetches a whole list again and again. Answers how many bytes each had."""
    sizes: list[int] = []
    pipe.send("ready")
    while not pipe.poll():
        with contextlib.closing(http.client.HTTPConnection(HOST, port, PATIENCE_S)) as connection:
            connection.request("GET", path)
            response = connection.getresponse()
            sizes.append(sum(len(piece) for piece in iter(lambda: response.read(1 << 18), b"")))
    pipe.send(sizes)


def time_receipts(server: Server, teams: list[Login], jury: Login) -> tuple[list[float], float]:
    """Each is timed from when it was due. Halfway, the jury extends the contest."""
    chance, times, extending = random.Random(4), [], 0.0
    start, count = time.perf_counter(), SECONDS * SUBMISSIONS_PER_S
    for number in range(count):
        due = start + number / SUBMISSIONS_PER_S
        if (early := due - time.perf_counter()) > 0:
            time.sleep(early)
            due = time.perf_counter()
        login = chance.choice(teams) | {"Idempotency-Key": f"{chance.getrandbits(128):x}"}
        if not server.submit(login, chance.choice(PROBLEMS), program("right", number + 1)[0]):
            raise SystemExit("the server told a team to wait")
        times.append(time.perf_counter() - due)
        if number == count // 2:
            began = time.perf_counter()
            if server.request("POST", f"{server.base}/extend", jury,
                              '{"minutes": 5}')[0].status != 200:
                raise SystemExit("the server refused to extend the contest")
            extending = time.perf_counter() - began
    return times, extending


def time_start(server: Server, page: str = PAGE, login: Login | None = None) -> tuple[float, float]:
    """Until it serves, and until it has given that page."""
    began = time.perf_counter()
    with server.running():
        serving = time.perf_counter() - began
        server.get(page, login or {})
        return serving, time.perf_counter() - began


def measure(space: Workspace, team_count: int, count: int, rules: str) -> Iterator[Figure]:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    start = (datetime.now(timezone.utc) - ELAPSED).isoformat(timespec="seconds")
    server = Server(space, "history", team_count, PROBLEMS, ("--start", start, "--rules", rules))
    store_history(server, team_count, count)
    serving, ranking = sorted(time_start(server) for _ in range(STARTS))[STARTS // 2]
    yield Figure(f"start with {count} submissions", f"{serving:.2f} s", "under 1 s", serving < 1,
                 f"median of {STARTS}; the first scoreboard is there after {ranking:.2f} s")

    with server.running(), contextlib.ExitStack() as stack:
        (jury,), teams = server.log_in_all("admin"), server.log_in_all("team")
        page = f"{server.base}/{PAGE}"
        feeds = [(f"{server.base}/{FEED}{n + 1}", login) for n, login in enumerate(teams)]
        listeners = stack.enter_context(in_process(audience.hold, server.port, feeds))
        size = size_on_the_wire(server, page)
        plain = stack.enter_context(socket.create_server((HOST, 0)))
        stack.enter_context(in_process(audience.serve_constant, plain, size))
        copiers = [
            stack.enter_context(in_process(copy_history, server.port, f"{server.base}/submissions"))
            for _ in range(COPIERS)]
        pollers = stack.enter_context(
            in_process(audience.poll, server.port, page, teams, PAGE_EVERY_S))
        # An eighth of the teams, eight times as often, so that their connections stay open.
        stack.enter_context(in_process(
            audience.poll, server.port, f"{server.base}/{CHART}", teams[::8], CHART_EVERY_S / 8))
        probe = stack.enter_context(in_process(audience.probe, server.port, page, teams[0]))
        whole = stack.enter_context(
            in_process(audience.probe, server.port, f"{server.base}/scoreboard", {}, 0.5))
        baseline = stack.enter_context(in_process(audience.probe, plain.getsockname()[1], "/", {}))

        cpu_before = cpu_seconds(server.pid)
        receipts, extending = time_receipts(server, teams, jury)
        cpu = cpu_seconds(server.pid) - cpu_before
        served, missed, failed = ask(pollers)
        timed = {"a page's scoreboard": (ask(probe), 100), "a receipt": (receipts, 200),
                 "the whole scoreboard": (ask(whole), None), "baseline": (ask(baseline), None)}
        for copier in copiers:
            copier.send(None)
        copies = [size for copier in copiers for size in copier.recv()]
        server.wait_until_idle(jury)
        still_open, peak = ask(listeners), server.memory_mib("VmHWM")

    for name, (times, target) in timed.items():
        tail, spread = milliseconds(times)
        yield Figure(f"{name}, 99th percentile", f"{tail:.1f} ms",
                     f"under {target} ms" if target else "", tail < target if target else None,
                     spread)
    yield Figure("the jury's Extend", f"{1000 * extending:.0f} ms")
    yield Figure("whole lists copied meanwhile", str(len(copies)),
                 detail=f"by {COPIERS} visitors; {min(copies) / 2**20:.0f} MiB each")
    yield Figure("scoreboard pages served to teams", str(served), "none failed", failed == 0,
                 f"each asks every {PAGE_EVERY_S} s, at first for {size / 1024:.0f} KiB; {missed} "
                 f"turns were missed; the server's own CPU time was {cpu:.0f} s in {SECONDS} s")
    yield Figure("feeds still open", f"{still_open} of {team_count}", "all",
                 still_open == team_count)
    yield Figure("server's peak memory", f"{peak:.0f} MiB", "under 200 MiB", peak < 200,
                 "compilers and submissions not counted")
