"""A folder in which to use the real program as an ordinary user."""
import contextlib
import io
import json
import os
import re
import shutil
import subprocess
import tempfile
import time
import unittest
import zipfile
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[3]
BUILT = Path(os.environ["JUDGE_PROGRAM"]).parents[1]
IS_SANITIZED = bool(os.environ.get("JUDGE_SANITIZERS"))
ORDINARY_USER = 61234
IS_ROOT = os.geteuid() == 0
PATH = os.environ.get("JUDGE_TEST_TOOLS", "/usr/bin") + ":/usr/bin:/bin"


def zipped(files):
    """A value may be a pair of the content and its date."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            content, date = content if isinstance(content, tuple) else (content, (2026, 3, 1))
            archive.writestr(zipfile.ZipInfo(name, (*date, 12, 0, 0)), content,
                             zipfile.ZIP_DEFLATED if content else zipfile.ZIP_STORED)
    return packed.getvalue()


def sections(file):
    """The heading and the text of each "=== " section of a file of cases in this folder."""
    text = (Path(__file__).parent / file).read_text()
    return [section.split("\n", 1) for section in text.split("\n=== ")[1:]]


def hand_over(folder):
    """Gives all that is in it to the ordinary user. A judge may be at work there meanwhile."""
    with contextlib.suppress(FileNotFoundError, NotADirectoryError), os.scandir(folder) as entries:
        os.chown(folder, ORDINARY_USER, ORDINARY_USER)
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                hand_over(entry)
                continue
            with contextlib.suppress(FileNotFoundError):
                os.lchown(entry, ORDINARY_USER, ORDINARY_USER)


def shared_cache():
    """The setting for the cache that scripts/test has its tests share, if it runs this one."""
    if "JUDGE_TEST_CACHES" not in os.environ:
        return {}
    cache = Path(os.environ["JUDGE_TEST_CACHES"]) / "default"
    cache.mkdir(exist_ok=True)
    if IS_ROOT:
        os.chown(cache, ORDINARY_USER, ORDINARY_USER)
    return {"JUDGE_CACHE": str(cache)}


class Desk(unittest.TestCase):
    maxDiff = None
    shares_cache = False  # not for a class that looks into the cache, or changes it

    @classmethod
    def setUpClass(cls):
        """Copies the program, since an ordinary user may not be able to reach the build folder."""
        cls.home = Path(tempfile.mkdtemp(prefix="judge-desk-"))
        cls.addClassCleanup(shutil.rmtree, cls.home, ignore_errors=True)
        for part in ("bin", "libexec", "share/judge/include", "share/judge/templates"):
            shutil.copytree(BUILT / part, cls.home / "install" / part)

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(dir=self.home))
        self.program = self.home / "install/bin/judge"
        self.environment = {}
        self.wrapper = ()  # a command that runs the program

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def write_all(self, folder, files):
        for name, content in files.items():
            self.write(f"{folder}/{name}", content)

    def read(self, name):
        return (self.folder / name).read_bytes().decode()

    def problem(self, name, tests, keys=""):
        """Takes answers by their inputs, and numbers the tests from 1."""
        self.write(f"{name}/spec.yaml", f"format: 1\n{keys}\n")
        for number, (given, answer) in enumerate(tests.items(), 1):
            self.write(f"{name}/testdata/{number}.in", given)
            self.write(f"{name}/testdata/{number}.ans", answer)

    def snapshot(self, name="."):
        """Every file's content, and None for each folder, by relative name."""
        top = self.folder / name
        return {str(path.relative_to(top)): path.read_bytes() if path.is_file() else None
                for path in top.rglob("*")}

    def start(self, *arguments):
        return self.start_other(*self.wrapper, self.program, *arguments)

    def start_other(self, *command):
        user = {}
        if IS_ROOT:
            user = {"user": ORDINARY_USER, "group": ORDINARY_USER, "extra_groups": []}
            hand_over(self.folder)
            os.chown(self.home, ORDINARY_USER, ORDINARY_USER)
        process = subprocess.Popen(
            command, cwd=self.folder, text=True, errors="replace",
            env={"PATH": PATH, "HOME": str(self.home), "TZ": "UTC",
                 **(shared_cache() if self.shares_cache else {}), **self.environment},
            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **user)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def judge(self, *arguments, exit=0):
        """An `exit` of None takes any result, but no error."""
        process = self.start(*arguments)
        out, err = process.communicate(timeout=300)
        self.assertIn(process.returncode, (0, 1) if exit is None else (exit,), out + err)
        return subprocess.CompletedProcess(arguments, process.returncode, out, err)

    def json(self, *arguments, exit=None):
        return json.loads(self.judge(*arguments, "--json", exit=exit).stdout)

    def commands(self):
        """The words of each that --help lists."""
        listed = re.search(r"Commands:\n(.*?)\n\n", self.judge("--help").stdout, re.S)[1]
        return [re.match(r"  ([a-z]+( [a-z]+)?)", line)[1].split() for line in listed.splitlines()]

    def skip_unless_in_ci(self, reason):
        (self.fail if os.environ.get("CI") else self.skipTest)(reason)

    def sandboxes(self):
        """Those that work here. Stock Ubuntu 24.04, for one, has only Landlock."""
        trial = Path(tempfile.mkdtemp(dir=self.folder))
        self.write_all(trial, {"spec.yaml": "output_only: true", "1.in": "", "1.ans": "",
                               "1.out": ""})
        working = []
        for sandbox in ("namespaces", "landlock"):
            process = self.start("check", trial, trial / "1.out", "--sandbox", sandbox)
            _, err = process.communicate(timeout=300)
            if "cannot make a sandbox" not in err:
                working.append(sandbox)
                continue
            with self.subTest(sandbox):
                self.skip_unless_in_ci(err)
        shutil.rmtree(trial)
        return working

    def eventually(self, condition):
        deadline = time.monotonic() + 120
        while not condition():
            self.assertLess(time.monotonic(), deadline, "it did not come about")
            time.sleep(0.01)
