"""A large course in the last minute before a deadline, at the end of its term."""
import contextlib
import http.client
import json
import os
import posixpath
import re
import resource
import socket
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from multiprocessing.connection import Connection
from typing import Any

import audience
import course_kills
from audience import ask, in_process
from contest import milliseconds
from course_server import PROBLEMS, WEEKS, CourseServer, hence
from history import KINDS, STARTS, time_start
from server import HOST, PATIENCE_S, Login, program
from workspace import Figure, Workspace, cpu_seconds

SECONDS = 60
HANDING_IN = 300
TYPING_S = 1
VERDICT_EVERY_S = 1
LIST_EVERY_S = 60
GRADEBOOK_EVERY_S = 10
WEEK = WEEKS[-1]
LOADED = re.compile(r"""(?:href=|src=|from |import )["']([./][^"']+\.(?:js|css))""")

Times = dict[str, list[float]]


def site_files(server: CourseServer) -> dict[str, str]:
    """The front page and all that it loads at once, each with its ETag."""
    tags: dict[str, str] = {}
    waiting = ["/"]
    with contextlib.closing(http.client.HTTPConnection(HOST, server.port)) as connection:
        while waiting:
            if (path := waiting.pop()) in tags:
                continue
            connection.request("GET", path)
            response = connection.getresponse()
            text, tags[path] = response.read().decode(), response.headers["ETag"]
            waiting += [posixpath.normpath(posixpath.join(posixpath.dirname(path), name))
                        for name in LOADED.findall(text)]
    return tags


class Visit:
    """One student's browser. A page's time is that of all its requests, one after another."""

    def __init__(self, server: CourseServer, login: Login, times: Times) -> None:
        self.server, self.login, self.times = server, login | audience.BROWSER, times
        self.connection = http.client.HTTPConnection(HOST, server.port, timeout=PATIENCE_S)

    @contextlib.contextmanager
    def timed(self, name: str) -> Iterator[None]:
        began = time.perf_counter()
        yield
        self.times[name].append(time.perf_counter() - began)

    def check_files(self, files: dict[str, str]) -> None:
        """Without http.client, which would take more of the cores than the server does."""
        with socket.create_connection((HOST, self.server.port), PATIENCE_S) as connection:
            for path, tag in files.items():
                with self.timed("one of the site's files"):
                    connection.sendall(audience.request(path, {"If-None-Match": tag}))
                    if not connection.recv(4096).startswith(b"HTTP/1.1 304"):
                        raise SystemExit(f"{path} has changed")

    def fetch(self, path: str) -> bytes:
        self.connection.request("GET", path.replace("~", self.server.base), headers=self.login)
        response = self.connection.getresponse()
        if response.status != 200:
            raise SystemExit(f"{path} gave {response.status}")
        return response.read()

    def page(self, *paths: str) -> Any:
        """Returns the last reply."""
        with self.timed("a student's page"):
            replies = [self.fetch(path) for path in paths]
        return json.loads(replies[-1])

    def hand_in(self, files: dict[str, str], number: int) -> bool:
        """Returns whether it was on time, and got the verdict that it deserves."""
        self.check_files(files)
        problem = PROBLEMS[-1 - number % 3]
        student = self.page("/api/session", "~")["account"]["student_id"]
        assignment, work = f"~/assignments/{WEEK}", f"~/assignments/{WEEK}/work/{student}"
        self.page("~/assignments", "~/questions")
        self.page(work, assignment, f"~/questions?assignment_id={WEEK}")
        self.page(work, assignment, f"~/problems/{problem}/statement",
                  f"~/problems/{problem}/tests")
        time.sleep(TYPING_S)
        self.page(work, assignment)
        source, verdict = program(KINDS[number % len(KINDS)], number + 1)
        with self.timed("a receipt"):
            receipt = self.server.submit(
                self.login | {"Idempotency-Key": os.urandom(16).hex()}, problem, source)
        with self.timed("the wait for a verdict"):
            while not all(each["judged"] for each in self.page(work)["submissions"]):
                time.sleep(VERDICT_EVERY_S)
        path = f"~/submissions/{receipt['id']}"
        details = self.page(path, assignment, work, f"{path}/comments", f"{path}/details")
        self.page("~/assignments", "~/questions")
        return bool(details["verdict"] == verdict and receipt["late_s"] == 0)


def last_minute(server: CourseServer, students: list[Login], times: Times) -> int:
    """They come at even intervals. Returns for how many all went well."""
    files, start = site_files(server), time.monotonic()

    def visit(number: int) -> bool:
        browser = Visit(server, students[number], times)
        with contextlib.closing(browser.connection):
            return browser.hand_in(files, number)

    with ThreadPoolExecutor(len(students)) as pool:
        visits = []
        for number in range(len(students)):
            due = start + number * (SECONDS - 3 * TYPING_S) / len(students)
            time.sleep(max(0.0, due - time.monotonic()))
            visits.append(pool.submit(visit, number))
        return sum(each.result() for each in visits)


def measure_deadline(server: CourseServer, teacher: Login,
                     students: list[Login]) -> Iterator[Figure]:
    times: Times = defaultdict(list)
    # So that a backup falls in the middle of the last minute.
    with server.running("--backup-every", "30s"), contextlib.ExitStack() as stack:
        def spawn(*work: Any) -> Connection:
            return stack.enter_context(in_process(*work))

        plain = stack.enter_context(socket.create_server((HOST, 0)))
        spawn(audience.serve_constant, plain, 10_000)
        baseline = spawn(audience.probe, plain.getsockname()[1], "/", {})
        lists = spawn(audience.poll, server.port, f"{server.base}/assignments", students,
                      LIST_EVERY_S)
        gradebook = spawn(audience.probe, server.port, f"{server.base}/gradebook", teacher,
                          GRADEBOOK_EVERY_S)
        server.change("PATCH", f"assignments/{WEEK}", teacher,
                      due=hence(timedelta(seconds=SECONDS + 1)))
        cpu_before, hurried = cpu_seconds(server.pid), students[:HANDING_IN]
        well = last_minute(server, hurried, times)
        cpu, load = cpu_seconds(server.pid) - cpu_before, os.getloadavg()[0]
        served, _, failed = ask(lists)
        times |= {"the gradebook": ask(gradebook), "baseline": ask(baseline)}
        peak = server.memory_mib("VmHWM")

    for name, each in times.items():
        tail, spread = milliseconds(each)
        has_target = name in ("a student's page", "one of the site's files", "a receipt")
        yield Figure(f"{name}, 99th", f"{tail:.1f} ms", "under 100 ms" if has_target else "",
                     tail < 100 if has_target else None, spread)
    yield Figure("on time, with the right verdict", f"{well} of {len(hurried)}", "all",
                 well == len(hurried))
    yield Figure("lists served to the whole class", str(served), "none failed", failed == 0,
                 f"the server's own CPU time was {cpu:.0f} s; load average {load:.1f}")
    yield Figure("server's peak memory", f"{peak:.0f} MiB", "under 200 MiB", peak < 200,
                 "compilers and submissions not counted")


def measure(space: Workspace, size: int, count: int, kills: int) -> Iterator[Figure]:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    server = CourseServer(space, size)
    with server.running():
        (teacher,), students = server.log_in_all("teacher"), server.log_in_all("student")
    server.store_term(teacher, students, count)
    serving, listing = sorted(
        time_start(server, "assignments", students[0]) for _ in range(STARTS))[STARTS // 2]
    yield Figure(f"start with {count} submissions", f"{serving:.2f} s", "under 1 s", serving < 1,
                 f"median of {STARTS}; a student's first page is there after {listing:.2f} s")
    yield from measure_deadline(server, teacher, students)
    yield from course_kills.measure(server, teacher, students, kills)
