"""Whether anything is lost or doubled when workers, brokers and the server die."""
import contextlib
import http.client
import itertools
import math
import os
import random
import signal
import socket
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from fleet import Broker, Part, Worker, load, moment, start_workers, verdict_times, wait_for
from kills import TEAMS, Sent, is_intact
from server import HOST, PROBLEMS, Login, Server, program
from workspace import Figure, Workspace

WORKERS = 3
KINDS = ("right", "wrong", "crashing", "unfinished", "dozing", "dozing", "dozing")
SUBMISSIONS_PER_S = 4
BETWEEN_KILLS_S = 2.0  # at most
PAUSES_S = (3, 15)  # shorter and longer than the broker waits for a worker
TARGET_S = 30


class Traffic:
    """Teams that go on submitting, whatever happens."""

    def __init__(self, server: Server) -> None:
        self.server = server
        (self.jury,), self.teams = server.log_in_all("admin"), server.log_in_all("team")
        self.acknowledged: list[Sent] = []

    def send(self, stop: threading.Event) -> None:
        numbers = itertools.count()
        while not stop.wait(random.expovariate(SUBMISSIONS_PER_S)):
            source, verdict = program(random.choice(KINDS), next(numbers))
            with contextlib.suppress(OSError, http.client.HTTPException):
                if self.server.port and (receipt := self.server.submit(
                        random.choice(self.teams), random.choice(PROBLEMS), source)):
                    self.acknowledged.append(Sent(receipt, source, verdict))

    @contextlib.contextmanager
    def flowing(self) -> Iterator[None]:
        stop = threading.Event()
        with ThreadPoolExecutor(1) as pool:
            sender = pool.submit(self.send, stop)
            try:
                yield
            finally:
                stop.set()
        sender.result()

    def audit(self, trouble: str) -> Iterator[Figure]:
        server, jury = self.server, self.jury
        server.wait_until_idle(jury)
        verdicts = server.verdicts(jury)
        details = {one: server.get(f"submissions/{one}/details", jury) for one in verdicts}
        # A job that was in hand at three workers' deaths is rightly a JE.
        given_up = {one for one in verdicts if verdicts[one] == ["JE"]
                    and details[one]["fault"].count("with the job in hand") >= 3}
        owed = [sent for sent in self.acknowledged if sent.receipt["id"] not in given_up]
        intact = sum(sent.receipt["id"] in verdicts and is_intact(server, jury, sent)
                     for sent in owed)
        once = sum(len(each["history"]) == 1 for each in details.values())
        yield Figure(
            f"verdicts kept, {trouble}", f"{intact} of {len(owed)}", "all", 0 < intact == len(owed),
            f"as deserved; {len(given_up)} more are JE, as three workers died with them; {load()}")
        yield Figure("stored, and judged exactly once", f"{once} of {len(verdicts)}", "all",
                     once == len(verdicts), "counting replaced judgements too")


def in_hand(worker: Worker, server: Server, jury: Login) -> list[str]:
    return [job["submission_id"] for job in worker.as_listed(server, jury).get("running", ())]


def kill_worker(worker: Worker, server: Server, jury: Login) -> dict[str, float]:
    """Gives the submissions that it had, with the time of its death."""
    os.kill(worker.pid, signal.SIGSTOP)  # so that it still has what the server then says it has
    orphans = dict.fromkeys(in_hand(worker, server, jury), time.time())
    worker.kill()
    worker.start()
    return orphans


def kill_and_restart(part: Server | Part, loses_data: bool = False) -> None:
    part.kill()
    if loses_data and isinstance(part, Broker):
        part.remove_data()
    time.sleep(random.uniform(0, 0.5))
    part.start()


def pause(part: Server | Part, seconds: float) -> None:
    os.kill(part.pid, signal.SIGSTOP)
    time.sleep(seconds)
    os.kill(part.pid, signal.SIGCONT)


def measure(space: Workspace, kills: int) -> Iterator[Figure]:
    server, broker = Server(space, "havoc", TEAMS), Broker(space, "havoc-broker")
    with contextlib.ExitStack() as stack:
        stack.enter_context(broker.running())
        stack.enter_context(server.running("--broker", broker.url, "--no-local"))
        traffic = Traffic(server)
        jury = traffic.jury
        workers = start_workers(stack, server, jury, [()] * WORKERS)
        victims = ("worker", "server", "worker", "broker", "worker", "server", "broker's data")
        faults = [(victim, 0) for victim in itertools.islice(itertools.cycle(victims), kills - 1)]
        pauses = list(itertools.product(("worker", "server", "broker"), PAUSES_S))[:kills // 10]
        faults += pauses
        random.shuffle(faults)
        outages = []  # of the server or the broker, in which no job can move
        with traffic.flowing():
            # The first death is left alone, as a later fault may move a job on sooner.
            orphans = wait_for("a job in hand", lambda: in_hand(
                workers[0], server, jury) and kill_worker(workers[0], server, jury) or None)
            first = min(orphans)
            wait_for("the job to move on", lambda: server.verdicts(jury)[first])
            for victim, seconds in faults:
                time.sleep(random.uniform(0, BETWEEN_KILLS_S))
                part: Server | Part = broker if "broker" in victim else server
                if victim == "worker":
                    part = random.choice(
                        [one for one in workers if in_hand(one, server, jury)] or workers)
                began = time.time()
                if seconds:
                    pause(part, seconds)
                elif isinstance(part, Worker):
                    orphans |= kill_worker(part, server, jury)
                else:
                    kill_and_restart(part, victim == "broker's data")
                if victim != "worker":
                    outages.append((began, time.time()))
        ended = time.time()
        yield from traffic.audit(f"{kills} kills")
        times = verdict_times(server, jury)

    spans = {one: (death, times.get(one, math.inf)) for one, death in orphans.items()}
    waits = {one: end - start for one, (start, end) in spans.items()}
    longest = max(end - start - sum(max(0, min(end, up) - max(start, down)) for down, up in outages)
                  for start, end in spans.values())
    yield Figure(
        "a dead worker's job is judged in", f"{longest:.1f} s", f"at most {TARGET_S} s",
        longest <= TARGET_S,
        f"the longest of {len(spans)}, or {max(waits.values()):.1f} s counting the time without a "
        f"server or a broker; {waits[first]:.1f} s with no other fault")
    yield Figure("verdicts given amid the faults", str(sum(at < ended for at in times.values())),
                 detail=f"the faults include {len(pauses)} pauses")


def form_cluster(stack: contextlib.ExitStack, nodes: Sequence[Broker]) -> None:
    """Each is started once to get its ports, with a route to a port of ours that is closed."""
    with socket.socket() as closed, contextlib.ExitStack() as first_runs:
        closed.bind((HOST, 0))
        for node in nodes:
            node.routes = [closed.getsockname()[1]]
            first_runs.enter_context(node.running())
    for node in nodes:
        node.remove_data()
        node.routes = [each.cluster_port for each in nodes]
        stack.enter_context(node.running())


def measure_cluster(space: Workspace) -> Iterator[Figure]:
    server = Server(space, "cluster", TEAMS)
    nodes = [Broker(space, f"node-{number}") for number in range(3)]
    with contextlib.ExitStack() as stack:
        form_cluster(stack, nodes)
        urls = ",".join(node.url for node in nodes)
        stack.enter_context(server.running("--broker", urls, "--no-local"))
        traffic = Traffic(server)
        start_workers(stack, server, traffic.jury, [()] * WORKERS)

        def time_recovery() -> float:
            """Until a submission that is sent from now on is judged."""
            began, known = time.monotonic(), server.verdicts(traffic.jury)
            wait_for("a verdict from the cluster", lambda: any(
                current and one not in known
                for one, current in server.verdicts(traffic.jury).items()), every_s=0.25)
            return time.monotonic() - began

        recoveries = []
        with traffic.flowing():
            time_recovery()
            for node in nodes:  # One of them leads.
                time.sleep(10)
                node.kill()
                recoveries.append(time_recovery())
                if node is not nodes[-1]:
                    node.start()
            time.sleep(5)
        yield from traffic.audit("3 nodes in turn")
        times = verdict_times(server, traffic.jury)
    longest = max(times.get(sent.receipt["id"], math.inf) - moment(sent.receipt["time"])
                  for sent in traffic.acknowledged)
    yield Figure(
        "longest wait for a verdict", f"{longest:.1f} s",
        detail=f"judging goes on {', '.join(f'{one:.1f}' for one in recoveries)} s after the "
               "deaths; the first two nodes come back, and the last does not")
