"""Whether anything is lost when a course's server is killed while people hand in and mark."""
import contextlib
import http.client
import itertools
import random
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from course_server import PROBLEMS, CourseServer
from kills import SENDING_S, Sent, is_intact, send_until_killed
from server import Login
from workspace import Figure

QUIET_S = 0.3  # at most, after a start


def mark_until_killed(server: CourseServer, teacher: Login, attempt: Any,
                      comments: list[Any], markings: list[Any]) -> None:
    work = f"assignments/{attempt['assignment_id']}/work/{attempt['student_id']}"
    with contextlib.suppress(OSError, http.client.HTTPException):
        while True:
            comments.append(server.change("POST", f"submissions/{attempt['id']}/comments", teacher,
                                          file="main.c", line=1, text=f"Note {len(comments)}"))
            version = server.get(work, teacher)["marking"]["version"]
            markings.append(server.change("PATCH", work, teacher, version=version,
                                          feedback=f"After {version}"))


def has_marking(server: CourseServer, teacher: Login, attempt: Any, marked: Any) -> bool:
    """Or a later one, which was saved and then killed before its reply."""
    work = f"assignments/{attempt['assignment_id']}/work/{attempt['student_id']}"
    kept = server.get(work, teacher)["marking"]
    return bool(kept["version"] >= marked["marking"]["version"]
                and kept["feedback"] == f"After {kept['version'] - 1}")


def measure(server: CourseServer, teacher: Login, students: list[Login],
            kills: int) -> Iterator[Figure]:
    with server.running():
        attempts = server.get(f"submissions?limit={min(kills, 1000)}", teacher)
    numbers, slowest_start = itertools.count(1_000_000), 0.0
    acknowledged: list[Sent] = []
    comments: list[Any] = []
    markings: list[tuple[Any, Any]] = []
    for attempt in itertools.islice(itertools.cycle(attempts), kills):
        starting, answered = time.monotonic(), threading.Event()
        marked: list[Any] = []
        with ThreadPoolExecutor(2) as pool, server.running():
            slowest_start = max(slowest_start, time.monotonic() - starting)
            time.sleep(random.uniform(0, QUIET_S))
            marker = pool.submit(mark_until_killed, server, teacher, attempt, comments, marked)
            sender = pool.submit(send_until_killed, server, students, numbers, answered, PROBLEMS)
            answered.wait()
            time.sleep(random.uniform(0, SENDING_S))
        marker.result()
        acknowledged += sender.result()
        markings += [(attempt, each) for each in marked]

    with server.running():
        server.wait_until_idle(teacher)
        counts = {
            "hand-ins": [is_intact(server, teacher, sent, "student_id") for sent in acknowledged],
            "comments": [
                each in server.get(f"submissions/{each['submission_id']}/comments", teacher)
                for each in comments],
            "marks": [has_marking(server, teacher, *each) for each in markings],
        }
    for name, kept in counts.items():
        yield Figure(f"{name} kept through {kills} kills", f"{sum(kept)} of {len(kept)}", "all",
                     0 < sum(kept) == len(kept))
    yield Figure("slowest restart", f"{slowest_start:.2f} s", "under 1 s", slowest_start < 1)
