"""Runs the real program in a scratch folder, as an ordinary user even when the tests are root."""
import atexit
import contextlib
import functools
import itertools
import json
import os
import queue
import re
import shutil
import signal
import subprocess
import tempfile
import threading
import unittest
import urllib.parse
from datetime import datetime, timedelta, timezone
from pathlib import Path

from client import PATIENCE, Client, as_bytes, eventually
from fixtures import GATE_NAME, PROBLEMS, WAITS

REPOSITORY = Path(__file__).resolve().parents[3]
ORDINARY_USER = 61234
IS_ROOT = os.geteuid() == 0
EVERYONE = 0  # the ancestor of every process


def minutes(count):
    return timedelta(minutes=count)


def now():
    return datetime.now(timezone.utc)


def iso(moment):
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def moment(text):
    return datetime.fromisoformat(text.replace("Z", "+00:00"))


def ago(count):
    """That many minutes ago."""
    return iso(now() - minutes(count))


def hand_over(*paths):
    if IS_ROOT:
        for path in paths:
            os.lchown(path, ORDINARY_USER, ORDINARY_USER)


def scratch_folder():
    folder = Path(tempfile.mkdtemp(prefix="judge-contest-"))
    folder.chmod(0o755)
    hand_over(folder)
    return folder


@functools.cache
def installation():
    """A copy, because an ordinary user may not be able to reach the build folder."""
    program = Path(os.environ.get("JUDGE_PROGRAM") or REPOSITORY / "build/bin/judge")
    prefix = program.resolve().parents[1]
    folder = scratch_folder()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    for part in ("bin/judge", "libexec/judge/judge-supervisor"):
        (folder / part).parent.mkdir(parents=True)
        shutil.copy(prefix / part, folder / part)
    (folder / "share/judge").mkdir(parents=True)
    for part in (prefix / "share/judge").iterdir():
        copy = folder / "share/judge" / part.name
        if part.resolve().is_relative_to("/usr/share"):  # hundreds of files, which all can read
            copy.symlink_to(part.resolve())
        else:
            (shutil.copytree if part.is_dir() else shutil.copy)(part, copy)
    library = (prefix / "share/judge/problems").resolve().parent  # a build only links to it
    for part in ("reference", "testdata"):
        shutil.copytree(library / part, folder / "share/judge" / part, dirs_exist_ok=True)
    return folder


def cache():
    """Under scripts/test, the one that other tests fill too."""
    if "JUDGE_TEST_CACHES" not in os.environ:
        return installation() / "cache"
    shared = Path(os.environ["JUDGE_TEST_CACHES"]) / "default"
    shared.mkdir(exist_ok=True)
    hand_over(shared)
    return shared


def family(pid):
    """The names of a process's living descendants, by id."""
    processes = {}
    for path in Path("/proc").glob("[0-9]*"):
        with contextlib.suppress(OSError):  # it has ended
            head, _, tail = (path / "stat").read_text(errors="replace").rpartition(") ")
            state, parent = tail.split()[:2]
            if state != "Z":
                processes[int(path.name)] = (int(parent), head.partition("(")[2])
    found, parents = {}, {pid}
    while parents:
        children = {child: name for child, (parent, name) in processes.items() if parent in parents}
        found.update(children)
        parents = set(children)
    return found


class Scene:
    """A folder with a home in it. `at_end` is given what is to be cleaned up."""

    def __init__(self, at_end):
        self.at_end = at_end
        self.folder = scratch_folder()
        at_end(shutil.rmtree, self.folder, ignore_errors=True)
        self.prefix = installation()
        self.program = str(self.prefix / "bin/judge")
        self.environment = {
            "PATH": os.environ.get("JUDGE_TEST_TOOLS", "/usr/bin") + ":/usr/bin:/bin",
            "LANG": "C", "TZ": "UTC",
            "HOME": str(self.make_folder("home")), "TMPDIR": str(self.make_folder("tmp")),
            "XDG_CONFIG_HOME": str(self.folder / "config"),
            "JUDGE_CACHE": str(cache()),
        }
        self.numbers = itertools.count(1)

    def make_folder(self, name):
        path = self.folder / name
        if not path.is_dir():
            self.make_folder(path.parent)
            path.mkdir()
            hand_over(path)
        return path

    def write(self, name, content):
        path = self.folder / name
        self.make_folder(path.parent)
        path.write_bytes(as_bytes(content))
        hand_over(path)
        return path

    def write_problem(self, name, files):
        for file, content in files.items():
            self.write(f"setter/{name}/{file}", content)
        return f"setter/{name}"

    def problem(self, name):
        """The path of one of the fixtures; anything else is passed on as it is."""
        return self.write_problem(name, PROBLEMS[name]) if name in PROBLEMS else name

    def start(self, *command, **environment):
        user = {"user": ORDINARY_USER, "group": ORDINARY_USER, "extra_groups": []}
        process = subprocess.Popen(
            [str(word) for word in command], cwd=self.folder,
            env={**self.environment, **environment}, start_new_session=True, encoding="utf-8",
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
            **(user if IS_ROOT else {}))
        self.at_end(self._reap, process)
        return process

    @staticmethod
    def _reap(process):
        with process:
            process.kill()

    @staticmethod
    def finish(process, expect=0, text=""):
        """`expect` is the exit code, or None for any."""
        out, err = process.communicate(text, timeout=PATIENCE)
        if expect is not None and process.returncode != expect:
            raise AssertionError(
                f"{process.args[1:]} exited with {process.returncode}, not {expect}:\n{out}{err}")
        return subprocess.CompletedProcess(process.args, process.returncode, out, err)

    def run(self, *command):
        return self.finish(self.start(*command))

    def judge(self, *arguments, expect=0, text="", **environment):
        return self.finish(self.start(self.program, *arguments, **environment), expect, text)

    def init(self, *options, problems=("sum",), teams=2, start="now", folder=None,
             languages=("c",)):
        folder = folder or f"spring{next(self.numbers)}"
        for problem in problems:
            options += ("--problem", self.problem(problem))
        for language in languages:
            options += ("--language", language)
        if start:
            options += ("--start", start)
        made = json.loads(
            self.judge("contest", "init", folder, "--teams", teams, *options, "--json").stdout)
        return Contest(self, folder, made["contest"], made["accounts"])

    def contest(self, *options, **choices):
        return self.init(*options, **choices).serve()


class Contest:
    """A contest's folder, and its server while there is one."""

    KIND, CLIENT, FIRST_USER = "contest", Client, "admin"

    def __init__(self, scene, folder, contest_id, accounts):
        self.scene = scene
        self.folder = scene.folder / folder
        self.id = contest_id
        self.accounts = accounts
        self.passwords = {account["username"]: account["password"] for account in accounts}
        self.process = self.url = self.port = self.tls = None
        self.public = self.CLIENT(self)
        self.jury = self.client(self.FIRST_USER)

    def client(self, username):
        return self.CLIENT.basic(self, username, self.passwords[username])

    def team(self, number):
        return self.client(f"team{number:02}")

    def log_in(self, username):
        return self.public.log_in(username, self.passwords[username])

    def copied_to(self, folder):
        return type(self)(self.scene, folder, self.id, self.accounts)

    def serve(self, *options, port=0, jobs=1):
        process = self.process = self.scene.start(
            self.scene.program, self.KIND, "serve", self.folder, "--listen", f"127.0.0.1:{port}",
            "--jobs", jobs, *options, "--json")
        self.scene.at_end(self.stop)
        lines, log = queue.SimpleQueue(), []
        self.log = log
        self.readers = [
            threading.Thread(target=lambda: lines.put(process.stdout.readline()), daemon=True),
            threading.Thread(target=lambda: log.extend(process.stderr), daemon=True),
        ]
        for reader in self.readers:
            reader.start()
        line = lines.get(timeout=PATIENCE)
        if '"url"' not in line:
            self._ended()
            raise AssertionError(f"the server did not start: {line}{''.join(log)}")
        self.started = json.loads(line)
        self.url = self.started["url"]
        self.port = urllib.parse.urlsplit(self.url).port
        return self

    def _ended(self):
        process, self.process = self.process, None
        try:
            return process.wait(PATIENCE)
        finally:
            process.kill()
            for reader in self.readers:
                reader.join(PATIENCE)

    def stop(self):
        """Ctrl-C. Every test ends with it, and so notices a server that has crashed."""
        if self.process:
            self.process.send_signal(signal.SIGINT)
            if (code := self._ended()) != 130:
                raise AssertionError(f"the server exited with {code}:\n{''.join(self.log)}")

    def kill(self):
        self.process.kill()
        if (code := self._ended()) != -signal.SIGKILL:
            raise AssertionError(f"the server exited with {code}:\n{''.join(self.log)}")

    def write(self, name, content):
        return self.scene.write(self.folder / name, content)

    def edit(self, **keys):
        text = (self.folder / "contest.yaml").read_text()
        for key, value in keys.items():
            text, count = re.subn(rf"(?m)^{key}:.*$", f"{key}: {value}", text)
            if count != 1:
                raise AssertionError(f"contest.yaml has {count} lines for {key}:\n{text}")
        self.write("contest.yaml", text)

    def add(self, **keys):
        """Keys that contest.yaml does not have yet."""
        lines = "".join(f"{key}: {value}\n" for key, value in keys.items())
        self.write("contest.yaml", (self.folder / "contest.yaml").read_text() + lines)

    def reload(self, **keys):
        self.edit(**keys)
        return self.jury.post("~/reload").expect(200)

    def begin_minute_at(self, submission, minute):
        """Moves the start, so that this submission is the first one in that minute."""
        self.reload(start=iso(moment(submission["time"]) - minutes(minute)))

    def idle(self):
        def empty():
            state = self.jury.get("~/queue")
            return state["waiting"] == 0 and not state["running"]
        eventually(empty, "an empty queue")

    def _waiting(self):
        return {pid for pid, name in family(self.process.pid).items() if name == GATE_NAME}

    def at_gate(self):
        """Waits until a copy of WAITS is waiting."""
        eventually(self._waiting, "a program to reach the gate")

    def let_through(self):
        pids = self._waiting()
        for pid in pids:
            os.kill(pid, signal.SIGUSR1)
        eventually(lambda: not pids & self._waiting(), "a program to pass the gate")

    def open_gate(self):
        self.at_gate()
        self.let_through()

    @contextlib.contextmanager
    def held(self, problem="sum"):
        """Keeps the only worker busy with a trial by the jury, so that nothing is judged."""
        trial = self.jury.start_trial(problem, WAITS, "2 3\n")
        self.at_gate()
        try:
            yield
        finally:
            self.let_through()
        self.jury.trial_result(trial)


class Test(unittest.TestCase):
    """Each test has a scene of its own."""

    maxDiff = None

    def setUp(self):
        self.scene = Scene(self.addCleanup)


class SharedTest(unittest.TestCase):
    """The tests of a class share a scene, and whatever `prepare` puts in it."""

    maxDiff = None

    @classmethod
    def setUpClass(cls):
        cls.scene = Scene(cls.addClassCleanup)
        cls.prepare()

    @classmethod
    def prepare(cls):
        pass


def has(test, actual, **expected):
    """Compares only the named properties. A null one may be left out."""
    test.assertEqual({key: actual.get(key) for key in expected}, expected)
