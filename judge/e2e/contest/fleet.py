"""A real broker and real workers, in a scene."""
import contextlib
import json
import os
import queue
import re
import select
import shutil
import signal
import socket
import socketserver
import threading
import urllib.parse

from client import PATIENCE, eventually
from fixtures import GATE_NAME
from harness import family

NATS_SERVER = shutil.which("nats-server", path=os.environ["PATH"] + ":/usr/sbin")


class Broker:
    """A nats-server that the judge has not started. `settings` go in its configuration."""

    def __init__(self, scene, settings="jetstream {store_dir: DATA}"):
        self.scene, self.settings = scene, settings
        self.folder = scene.make_folder(f"broker{next(scene.numbers)}")
        self.port = -1
        self.start()

    @property
    def url(self):
        return f"nats://127.0.0.1:{self.port}"

    def start(self):
        log = self.scene.write(self.folder / "log", "")
        settings = self.settings.replace("DATA", f'"{self.folder}/data"')
        config = self.scene.write(self.folder / "config",
                                  f'listen: "127.0.0.1:{self.port}"\nlog_file: "{log}"\n{settings}')
        self.process = self.scene.start(NATS_SERVER, "--config", config)
        eventually(lambda: "Server is ready" in log.read_text() or self.process.poll() is not None,
                   "the broker")
        self.port = int(re.search(r"client connections on \S+:(\d+)", log.read_text())[1])

    def kill(self):
        self.process.kill()
        self.process.wait()

    def lose_data(self):
        self.kill()
        shutil.rmtree(self.folder / "data")
        self.start()

    def counting_link(self):
        return CountingLink(self)

    def announce(self, kind, **status):
        """Renews a worker's or a server's entry in the bucket, until the test ends."""
        stop = threading.Event()
        text = json.dumps(status).encode()
        key = f"$KV.judge.{kind}.{next(self.scene.numbers)}".encode()

        def renew():
            with contextlib.suppress(OSError), \
                    socket.create_connection(("127.0.0.1", self.port)) as link:
                link.sendall(b'CONNECT {"verbose":false}\r\n')
                while not stop.wait(0.2):
                    link.sendall(b"PUB %s %d\r\n%s\r\n" % (key, len(text), text))
        threading.Thread(target=renew, daemon=True).start()
        self.scene.at_end(stop.set)


class CountingLink(socketserver.ThreadingTCPServer):
    """Stands in for a broker's address, and counts the bytes that come from the broker.

    The next `stalls` connections fall silent after the broker's greeting.
    """

    daemon_threads = True
    stalls = 0

    def __init__(self, broker):
        super().__init__(("127.0.0.1", 0), None)
        self.broker, self.scene, self.received = broker, broker.scene, 0
        self.url = f"nats://127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        self.scene.at_end(self.server_close)
        self.scene.at_end(self.shutdown)

    def finish_request(self, client, _address):
        with contextlib.suppress(OSError), \
                socket.create_connection(("127.0.0.1", self.broker.port)) as broker:
            if self.stalls:
                self.stalls -= 1
                client.sendall(broker.recv(1 << 16))
                while client.recv(1 << 16):
                    pass
            while data := (source := select.select([client, broker], [], [])[0][0]).recv(1 << 16):
                self.received += len(data) if source is broker else 0
                (client if source is broker else broker).sendall(data)


class Worker:
    """`judge worker`, with one slot and by default for C alone."""

    def __init__(self, scene, *options, name=None, languages=("c",), launcher=(), **environment):
        options += tuple(word for each in languages for word in ("--language", each))
        self.process = scene.start(
            *launcher, scene.program, "worker", *options, "--jobs", 1, "--json",
            "--name", name or f"lab{os.getpid()}.{next(scene.numbers)}", **environment)
        self.lines, self.log = queue.SimpleQueue(), []
        self.readers = [
            threading.Thread(target=lambda: self.lines.put(self.process.stdout.readline()),
                             daemon=True),
            threading.Thread(target=lambda: self.log.extend(self.process.stderr), daemon=True)]
        for reader in self.readers:
            reader.start()
        scene.at_end(self.kill)

    def ready(self):
        line = self.lines.get(timeout=PATIENCE)
        if '"worker"' not in line:
            raise AssertionError(f"the worker did not start: {line}{''.join(self.log)}")
        self.status = json.loads(line)
        self.name = self.status["worker"]
        return self

    def says(self, words):
        eventually(lambda: words in "".join(self.log), f"a worker to say '{words}'")

    def ended(self):
        code = self.process.wait(PATIENCE)
        for reader in self.readers:
            reader.join(PATIENCE)
        return code

    def kill(self):
        self.process.kill()
        self.ended()

    def waiting(self):
        """Its copies of WAITS that are at the gate."""
        return {pid for pid, name in family(self.process.pid).items() if name == GATE_NAME}

    def at_gate(self):
        eventually(self.waiting, f"a program to reach the gate on {self.name}")

    def open_gate(self):
        self.at_gate()
        pids = self.waiting()
        for pid in pids:
            os.kill(pid, signal.SIGUSR1)
        eventually(lambda: not pids & self.waiting(), "a program to pass the gate")


def join(broker, contest=None, **choices):
    """A worker that is ready, and that the contest's jury can see."""
    worker = Worker(broker.scene, "--broker", broker.url, **choices).ready()
    if contest:
        eventually(lambda: listed(contest, worker.name).get("state") == "ready", "a worker")
    return worker


def holder(workers):
    """The one that has a copy of WAITS at the gate."""
    return eventually(lambda: next((each for each in workers if each.waiting()), None),
                      "a worker to take the job")


def listed(contest, name):
    workers = contest.jury.get("~/workers")["workers"]
    return next((each for each in workers if each["name"] == name), {})


def warning(contest, kind):
    """Waits for it."""
    def find():
        warnings = contest.jury.get("~/workers")["warnings"]
        return next((each for each in warnings if each["kind"] == kind), None)
    return eventually(find, f"a warning of {kind}")


def set_mode(contest, name, mode):
    contest.jury.patch(f"~/workers/{urllib.parse.quote(name)}", {"mode": mode}).expect(200)


def history(contest, submission):
    """Waits for a verdict. Gives each judgement's, with its worker."""
    return [(each["verdict"], each["worker"])
            for each in contest.jury.details(submission)["history"]]
