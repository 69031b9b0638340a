"""A worker in another network namespace than its server, with a veth pair between them."""
import contextlib
import ctypes
import json
import os
import shutil
import subprocess
import time
from collections.abc import Iterator

from fleet import change, joining, start_workers, wait_for
from large_outputs import write_repeated
from server import Login, Server, program
from worker_kills import TARGET_S, in_hand
from worker_speed import compare_delays, serve
from workspace import Figure, Workspace, memory_mib

CLONE_NEWNET = 0x40000000
OPTIONS = ("--workers", "--no-local")  # It listens on every address, and only ours are there.
CUTS_S = (3, 20)  # shorter and longer than a connection outlives
TEST_MB = 1000
MOST_MIB = 64
COUNT = """#include <stdio.h>
#include <unistd.h>
char buffer[1 << 16];
int main(void) {
  long sum = 0;
  for (long n; (n = read(0, buffer, sizeof buffer)) > 0;) sum += n;
  printf("%ld\\n", sum);
}
"""


class Link:
    """Takes this process into a new namespace, and makes another. Both end with the stack."""

    def __init__(self, stack: contextlib.ExitStack) -> None:
        libc = ctypes.CDLL(None, use_errno=True)

        def present() -> int:
            return stack.enter_context(open("/proc/thread-self/ns/net", "rb")).fileno()

        def enter_new() -> None:
            if libc.unshare(CLONE_NEWNET) != 0:
                raise OSError(f"making a namespace needs root: {os.strerror(ctypes.get_errno())}")

        if not shutil.which("ip"):
            raise OSError("this needs the program ip, of iproute2")
        stack.callback(libc.setns, present(), CLONE_NEWNET)
        enter_new()
        far = f"/proc/{os.getpid()}/fd/{present()}"
        enter_new()
        self.beyond = ("nsenter", f"--net={far}")  # runs a command there
        self.ip(f"link add name near type veth peer name far netns {far}")
        for device, number, prefix in (("near", 1, ()), ("far", 2, self.beyond)):
            for words in (f"address add 192.0.2.{number}/24 dev {device}", f"link set {device} up",
                          "link set lo up"):
                self.ip(words, *prefix)

    def ip(self, words: str, *prefix: str) -> bytes:
        return subprocess.check_output([*prefix, "ip", *words.split()])

    def megabytes_sent(self) -> float:
        (device,) = json.loads(self.ip("-json -statistics link show near"))
        return int(device["stats64"]["tx"]["bytes"]) / 1e6

    def cut(self, seconds: float) -> None:
        self.ip("link set far down", *self.beyond)
        time.sleep(seconds)
        self.ip("link set far up", *self.beyond)


def judge(server: Server, jury: Login, team: Login, problem: str, source: str) -> None:
    receipt = server.submit(team, problem, source)
    if (verdicts := wait_for("a verdict", lambda: server.verdicts(jury)[receipt["id"]])) != ["AC"]:
        raise SystemExit(f"a right program got {verdicts}")


def measure_delay_and_cuts(space: Workspace, link: Link, rounds: int) -> Iterator[Figure]:
    with contextlib.ExitStack() as stack:
        watch = serve(stack, space, "across", *OPTIONS)
        server, jury = watch.server, watch.jury
        (worker,) = start_workers(stack, server, jury, [link.beyond])
        yield Figure("joined by the printed line", "yes", detail=" ".join(joining(server)[:3]))
        yield from compare_delays(serve(stack, space, "near"), {"across namespaces": watch}, rounds)
        for seconds in CUTS_S:
            one = server.submit(next(watch.teams), "a", program("dozing", seconds)[0])["id"]
            wait_for("a job in hand", lambda: one in in_hand(worker, server, jury))
            link.cut(seconds)
            was_cut_off, mended = not server.verdicts(jury)[one], time.monotonic()
            wait_for("a verdict", lambda: server.verdicts(jury)[one])
            waited = time.monotonic() - mended
            time.sleep(1)  # for a second report, if there is one
            history = server.get(f"submissions/{one}/details", jury)["history"]
            verdicts = [each["verdict"] for each in history]
            yield Figure(f"link cut for {seconds} s in a job", " ".join(verdicts), "one AC",
                         was_cut_off and verdicts == ["AC"] and waited < TARGET_S,
                         f"{waited:.1f} s after the link is back")


def measure_large_test(space: Workspace, link: Link) -> Iterator[Figure]:
    server = Server(space, "large", 1, ("large",))
    folder = f"{server.problems}/large"
    shutil.rmtree(space.folder / folder)
    space.write(f"{folder}/spec.yaml", "time_limit: 60s\n")
    write_repeated(space, {f"{folder}/1.in": "1234567\n" * 125_000}, TEST_MB)
    space.write(f"{folder}/1.ans", f"{TEST_MB * 10**6}\n")
    with server.running(*OPTIONS), contextlib.ExitStack() as stack:
        (jury,), (team,) = server.log_in_all("admin"), server.log_in_all("team")

        def megabytes_after_a_job() -> float:
            judge(server, jury, team, "large", COUNT)
            return link.megabytes_sent()

        sent, began = [link.megabytes_sent()], time.monotonic()
        (worker,) = start_workers(stack, server, jury, [link.beyond])
        taken = time.monotonic() - began
        sent += [megabytes_after_a_job(), megabytes_after_a_job()]
        peak = memory_mib(worker.pid)
        worker.kill()
        worker.start()
        worker.wait_until_ready(server, jury)
        sent.append(megabytes_after_a_job())
        space.write(f"{folder}/2.in", "1\n")
        space.write(f"{folder}/2.ans", "2\n")
        change(server, jury, "POST", "reload")
        sent.append(megabytes_after_a_job())
        peaks = {"worker": max(peak, memory_mib(worker.pid)), "server": server.memory_mib("VmHWM")}
        broker = max(map(memory_mib, server.children()))

    first, *later = (after - before for before, after in zip(sent, sent[1:]))
    yield Figure(f"a test of {TEST_MB} MB reaches a worker", f"{taken:.1f} s",
                 detail=f"from its start; {first:.0f} MB cross the link")
    yield Figure("sent again", f"{sum(later):.2f} MB", "only once",
                 first + sum(later) < 1.1 * TEST_MB,
                 "for a second job, a restarted worker, and a reload with one more test")
    for name, peak in peaks.items():
        yield Figure(f"{name}'s peak memory", f"{peak:.0f} MiB", f"under {MOST_MIB} MiB",
                     peak < MOST_MIB)
    yield Figure("broker's peak memory", f"{broker:.0f} MiB")


def measure(space: Workspace, rounds: int) -> Iterator[Figure]:
    with contextlib.ExitStack() as stack:
        try:
            link = Link(stack)
        except (OSError, subprocess.CalledProcessError) as error:
            yield Figure("network namespaces, and a large test", "skipped", detail=str(error))
            return
        yield from measure_delay_and_cuts(space, link, rounds)
        yield from measure_large_test(space, link)
