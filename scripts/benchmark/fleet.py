"""A real nats-server and real workers, each in a process of its own."""
import contextlib
import json
import os
import re
import shlex
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from typing import Any

from server import HOST, PATIENCE_S, Login, Server
from workspace import Workspace

PRIVATE = ("--workers", "--workers-listen", f"{HOST}:0", "--no-local")


def wait_for(what: str, find: Callable[[], Any], every_s: float = 0.05) -> Any:
    deadline = time.monotonic() + PATIENCE_S
    while not (found := find()):
        if time.monotonic() > deadline:
            raise SystemExit(f"gave up waiting for {what}")
        time.sleep(every_s)
    return found


def nats_server() -> str:
    named = os.environ.get("JUDGE_NATS_SERVER", "nats-server")
    if found := shutil.which(named, path=os.environ["PATH"] + ":/usr/sbin"):
        return found
    raise SystemExit("this needs nats-server; install it with: sudo apt-get install nats-server")


class Part:
    """A process that can be killed, and started again."""

    def __init__(self, space: Workspace, name: str) -> None:
        self.space = space
        self.name = name
        self.log = space.write(f"{name}/log", "")
        self.process: subprocess.Popen[bytes] | None = None

    @property
    def pid(self) -> int:
        assert self.process
        return self.process.pid

    def start(self) -> None:
        raise NotImplementedError

    def launch(self, command: Sequence[str], **environment: str) -> None:
        with open(self.log, "wb") as log:
            self.process = subprocess.Popen(
                command, cwd=self.log.parent, env=self.space.environment | environment,
                stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True)

    def has_said(self, words: str) -> bool:
        if self.process and self.process.poll() is not None:
            raise SystemExit(f"{self.name} ended by itself, with {self.process.returncode}: "
                             f"{self.log.read_text()[-2000:]}")
        return words in self.log.read_text()

    def kill(self) -> None:
        if self.process:
            self.has_said("")
            self.process.kill()
            self.process.wait()
            self.process = None

    @contextlib.contextmanager
    def running(self) -> Iterator[None]:
        try:
            self.start()
            yield
        finally:
            self.kill()


class Broker(Part):
    """It keeps the ports that it first got. With `routes`, it is a node of a cluster."""

    def __init__(self, space: Workspace, name: str) -> None:
        super().__init__(space, name)
        self.port = self.cluster_port = -1
        self.routes: list[int] = []

    @property
    def url(self) -> str:
        return f"nats://{HOST}:{self.port}"

    def start(self) -> None:
        command = [nats_server(), "--addr", HOST, f"--port={self.port}", "--name", self.name,
                   "--jetstream", "--store_dir", "data"]
        if self.routes:
            command += ["--cluster_name", "bench",
                        "--cluster", f"nats://{HOST}:{self.cluster_port}",
                        "--routes", ",".join(f"nats://{HOST}:{port}" for port in self.routes)]
        self.launch(command)
        self.port = self.bound_port("client")
        if self.routes:
            self.cluster_port = self.bound_port("route")

    def bound_port(self, kind: str) -> int:
        words = f"Listening for {kind} connections on {HOST}:"
        wait_for(self.name, lambda: self.has_said(words))
        return int(re.findall(rf"{words}(\d+)", self.log.read_text())[0])

    def remove_data(self) -> None:
        shutil.rmtree(self.log.parent / "data")


class Worker(Part):
    """`judge worker` for C, with a cache of its own. `prefix` is a command that runs it."""

    def __init__(self, space: Workspace, name: str, joining: Sequence[str],
                 prefix: Sequence[str] = (), slots: int = 1) -> None:
        super().__init__(space, name)
        self.command = [*prefix, *space.command(*joining, "--language", "c", "--jobs", str(slots))]
        self.starts = 0

    @property
    def shown_name(self) -> str:
        """A new one at each start, as the jury's list may still have the last."""
        return f"{self.name}.{self.starts}"

    def start(self) -> None:
        self.starts += 1
        self.launch([*self.command, "--name", self.shown_name],
                    JUDGE_CACHE=str(self.log.parent / "cache"))

    def as_listed(self, server: Server, jury: Login) -> Any:
        self.has_said("")
        workers = server.get("workers", jury)["workers"]
        return next((one for one in workers if one["name"] == self.shown_name), {})

    def wait_until_ready(self, server: Server, jury: Login) -> None:
        wait_for(self.name, lambda: self.as_listed(server, jury).get("state") == "ready")


def joining(server: Server) -> list[str]:
    """The arguments by which a worker joins: for a private broker, those that were printed."""
    if "join" in server.said:
        return shlex.split(server.said["join"])[1:]
    return ["worker", "--broker", server.said["broker"]]


def start_workers(stack: contextlib.ExitStack, server: Server, jury: Login,
                  prefixes: Sequence[Sequence[str]] = ((),), slots: int = 1) -> list[Worker]:
    workers = [Worker(server.space, f"{server.name}-{number}", joining(server), prefix, slots)
               for number, prefix in enumerate(prefixes)]
    for worker in workers:
        stack.enter_context(worker.running())
    for worker in workers:
        worker.wait_until_ready(server, jury)
    return workers


def change(server: Server, jury: Login, method: str, path: str, **body: Any) -> None:
    headers = jury | {"Content-Type": "application/json"}
    response, content = server.request(method, f"{server.base}/{path}", headers, json.dumps(body))
    if response.status != 200:
        raise SystemExit(f"the server refused {path}: {content}")


def moment(text: str) -> float:
    """As time.time() would give it."""
    return datetime.fromisoformat(text).timestamp()


def verdict_times(server: Server, jury: Login) -> dict[str, float]:
    """When each submission got its current judgement."""
    return {one["submission_id"]: moment(one["end_time"])
            for one in server.get("judgements", jury)}


def load() -> str:
    return f"load average {os.getloadavg()[0]:.1f}"
