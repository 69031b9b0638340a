"""A contest's server on loopback, and the programs that workloads send to it."""
import contextlib
import http.client
import json
import subprocess
import time
import urllib.parse
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from workspace import Workspace, memory_mib

HOST = "127.0.0.1"
LIMIT_MS = 200
PROBLEMS = ("a", "b", "c", "d", "e")
TESTS = 3
PATIENCE_S = 120
BOUNDARY = "6b0e5c1d9f"
SOURCE = """#include <stdio.h>
#include <time.h>
#include <unistd.h>
const int number = %d;
int main(void) {
  long a, b;
  %s
  return scanf("%%ld %%ld", &a, &b) != 2 || printf("%%ld\\n", a + b + (%s)) < 0;
}
"""
BURN = "while (clock() < %d * (CLOCKS_PER_SEC / 1000)) for (volatile int i = 0; i < 20000; ++i) {}"
# Each kind's verdict, what it does first, and what it adds to the answer.
KINDS = {
    "right": ("AC", "", "0"),
    "wrong": ("WA", "", "a == 2"),
    "crashing": ("RE", "return 3;", "0"),
    "unfinished": ("CE", "", "undeclared"),
    "near the limit": ("AC", BURN % (LIMIT_MS * 70 // 100), "0"),
    "dozing": ("AC", "usleep(150000);", "0"),
    "over the limit": ("TLE", BURN % (LIMIT_MS * 130 // 100), "0"),
}

Login = dict[str, str]  # the headers of a logged-in browser


def program(kind: str, number: int) -> tuple[str, str]:
    """A source that no other number gives, and the verdict that it deserves."""
    verdict, first, error = KINDS[kind]
    return SOURCE % (number, first, error), verdict


def write_problem(space: Workspace, name: str) -> str:
    space.write_sums(f"set/{name}", TESTS)
    space.write(f"set/{name}/spec.yaml", f"time_limit: {LIMIT_MS}ms\n")
    return f"set/{name}"


class Server:
    KIND = "contest"

    def __init__(self, space: Workspace, name: str, teams: int,
                 problems: Sequence[str] = PROBLEMS,
                 choices: Sequence[str] = ("--start", "now")) -> None:
        self.space = space
        self.name = name
        self.base = f"/api/contests/{name}"
        self.problems = f"{name}/problems"  # the contest's own copies
        self.port = 0
        self.process: subprocess.Popen[bytes] | None = None
        self.said: Any = None  # when it last started
        self.options: Sequence[str] = ()
        self.accounts = self.create(teams, problems, choices)

    def create(self, teams: int, problems: Sequence[str], choices: Sequence[str]) -> Any:
        """Makes its folder, and returns the accounts."""
        options = ["--teams", str(teams), "--duration", "24h", "--language", "c", *choices]
        for problem in problems:
            options += ["--problem", write_problem(self.space, problem)]
        made = self.space.run(self.space.command("contest", "init", self.name, *options, "--json"))
        return json.loads(made)["accounts"]

    def start(self) -> None:
        command = self.space.command(self.KIND, "serve", self.name, "--listen", f"{HOST}:0")
        log = self.space.folder / f"{self.name}.log"
        with open(log, "wb") as errors:
            # Linux shares the cores out by session, and a real server is not in its clients' one.
            self.process = subprocess.Popen(
                [*command, *self.options, "--json"], cwd=self.space.folder,
                env=self.space.environment, stdout=subprocess.PIPE, stderr=errors,
                start_new_session=True,
            )
        assert self.process.stdout
        self.said = json.loads(self.process.stdout.readline() or "{}")
        url = self.said.get("url")
        if not url:
            raise SystemExit(f"the server did not start: {log.read_text()}")
        self.port = urllib.parse.urlsplit(url).port

    def kill(self) -> None:
        if self.process:
            with self.process as process:
                self.process, self.port = None, 0
                if process.poll() is not None:
                    raise SystemExit(f"the server ended by itself, with {process.returncode}")
                process.kill()

    @contextlib.contextmanager
    def running(self, *options: str) -> Iterator[None]:
        self.options = options
        try:
            self.start()
            yield
        finally:
            self.kill()

    @property
    def pid(self) -> int:
        assert self.process
        return self.process.pid

    def children(self) -> list[int]:
        found: list[int] = []
        for thread in Path(f"/proc/{self.pid}/task").iterdir():
            with contextlib.suppress(OSError):  # It has ended.
                found += map(int, (thread / "children").read_text().split())
        return found

    def memory_mib(self, key: str) -> float:
        return memory_mib(self.pid, key)

    def request(
        self, method: str, path: str, headers: Login, body: str | None = None
    ) -> tuple[http.client.HTTPResponse, Any]:
        connection = http.client.HTTPConnection(HOST, self.port, timeout=PATIENCE_S)
        with contextlib.closing(connection):
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return response, json.loads(response.read())

    def get(self, path: str, login: Login) -> Any:
        response, content = self.request("GET", f"{self.base}/{path}", login)
        if response.status != 200:
            raise SystemExit(f"the server refused {path}: {content}")
        return content

    def log_in(self, account: dict[str, str]) -> Login:
        body = json.dumps({key: account[key] for key in ("username", "password")})
        response, content = self.request(
            "POST", "/api/login", {"Content-Type": "application/json"}, body
        )
        if response.status != 200:
            raise SystemExit(f"the server refused a login: {content}")
        return {
            "Cookie": response.headers["Set-Cookie"].split(";")[0],
            "X-CSRF-Token": content["csrf_token"],
        }

    def log_in_all(self, kind: str) -> list[Login]:
        with ThreadPoolExecutor(8) as pool:
            return list(pool.map(self.log_in, (a for a in self.accounts if a["type"] == kind)))

    def submit(self, login: Login, problem: str, source: str) -> Any:
        """Returns the receipt, or None if the team is told to wait."""
        part = f"--{BOUNDARY}\r\nContent-Disposition: form-data; name="
        response, content = self.request(
            "POST", f"{self.base}/submissions",
            {**login, "Content-Type": f"multipart/form-data; boundary={BOUNDARY}"},
            f'{part}"problem"\r\n\r\n{problem}\r\n'
            f'{part}"code[]"; filename="main.c"\r\n\r\n{source}\r\n--{BOUNDARY}--\r\n',
        )
        if response.status not in (201, 429):
            raise SystemExit(f"the server refused a submission: {content}")
        return content if response.status == 201 else None

    def wait_until_idle(self, jury: Login) -> None:
        """Gives up if the queue stands still, and leaves it to the caller to count the loss."""
        left, deadline = -1, time.monotonic() + PATIENCE_S
        while left != 0 and time.monotonic() < deadline:
            time.sleep(0.25)
            queue = self.get("queue", jury)
            if left != (left := queue["waiting"] + len(queue["running"])):
                deadline = time.monotonic() + PATIENCE_S

    def verdicts(self, jury: Login) -> dict[str, list[str]]:
        """The current verdicts of each submission, of which there should be one."""
        found: dict[str, list[str]] = {one["id"]: [] for one in self.get("submissions", jury)}
        for judgement in self.get("judgements", jury):
            found[judgement["submission_id"]].append(judgement["verdict"])
        return found
