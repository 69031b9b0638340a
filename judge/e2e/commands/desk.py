"""A folder in which to use the real program as an ordinary user."""
import io
import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
import zipfile
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[3]
ORDINARY_USER = 61234
IS_ROOT = os.geteuid() == 0


def zipped(files):
    """A value may be a pair of the content and its date."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            content, date = content if isinstance(content, tuple) else (content, (2026, 3, 1))
            archive.writestr(zipfile.ZipInfo(name, (*date, 12, 0, 0)), content,
                             zipfile.ZIP_DEFLATED)
    return packed.getvalue()


class Desk(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        """Copies the program, since an ordinary user may not be able to reach the build folder."""
        cls.home = Path(tempfile.mkdtemp(prefix="judge-desk-"))
        cls.addClassCleanup(shutil.rmtree, cls.home, ignore_errors=True)
        built = Path(os.environ["JUDGE_PROGRAM"]).parents[1]
        for part in ("bin", "libexec", "share/judge/include", "share/judge/templates"):
            shutil.copytree(built / part, cls.home / "install" / part)

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(dir=self.home))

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

    def start(self, *arguments):
        user = {}
        if IS_ROOT:
            user = {"user": ORDINARY_USER, "group": ORDINARY_USER, "extra_groups": []}
            for path in (self.home, self.folder, *self.folder.rglob("*")):
                os.lchown(path, ORDINARY_USER, ORDINARY_USER)
        process = subprocess.Popen(
            [self.home / "install/bin/judge", *arguments], cwd=self.folder, text=True,
            env={"PATH": "/usr/bin:/bin", "HOME": str(self.home), "TZ": "UTC"},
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

    def eventually(self, condition):
        deadline = time.monotonic() + 120
        while not condition():
            self.assertLess(time.monotonic(), deadline, "it did not come about")
            time.sleep(0.01)
