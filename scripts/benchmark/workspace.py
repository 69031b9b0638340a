"""A scratch folder with its own cache, in which workloads run the judge."""
import contextlib
import ctypes
import json
import os
import re
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

BUILT = Path(__file__).parents[2] / "build/bin/judge"
JUDGE = Path(os.environ.get("JUDGE_PROGRAM") or BUILT).resolve()


@dataclass
class Figure:
    """One line of the result. `met` is None where there is no target."""

    name: str
    result: str
    target: str = ""
    met: bool | None = None
    detail: str = ""
    ratio: float | None = None  # the judge's time over its baseline's: the median of the rounds
    spread: tuple[float, float] | None = None  # the least and the most of the rounds
    most_allowed: float | None = None


def adopt_orphans() -> None:
    pr_set_child_subreaper = 36
    ctypes.CDLL(None).prctl(pr_set_child_subreaper, 1, 0, 0, 0)


def await_builder() -> None:
    """A check may leave a process that warms the cache, and that must not slow the baseline."""
    with contextlib.suppress(ChildProcessError):
        while True:
            os.wait()


def memory_mib(pid: int, key: str = "VmHWM") -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.findall(rf"{key}:\s*(\d+) kB", status)[0]) / 1024


def cpu_seconds(pid: int) -> float:
    """Without its children's."""
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


class Refused(SystemExit):
    """The judge gave an error instead of a verdict."""


class Workspace:
    def __init__(self, folder: Path, sandbox: str) -> None:
        self.folder = folder
        self.sandbox = sandbox
        self.environment = dict(
            os.environ, JUDGE_CACHE=str(folder / "cache"), XDG_CONFIG_HOME=str(folder / "config")
        )

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def write_sums(self, problem: str, count: int) -> None:
        for number in range(1, count + 1):
            self.write(f"{problem}/{number}.in", f"{number} {7 * number}\n")
            self.write(f"{problem}/{number}.ans", f"{8 * number}\n")

    def command(self, *arguments: str) -> list[str]:
        return [str(JUDGE), *arguments, "--sandbox", self.sandbox]

    def run(self, command: list[str]) -> str:
        return subprocess.run(
            command, cwd=self.folder, env=self.environment, stdout=subprocess.PIPE, text=True,
            check=True,
        ).stdout

    def shell(self, line: str) -> None:
        """Only for this benchmark's own, fixed text."""
        self.run(["sh", "-c", line])

    def build(self, name: str, code: str, *flags: str) -> str:
        self.write(f"{name}.c", code)
        self.run(["gcc", "-O2", "-w", *flags, f"{name}.c", "-o", name])
        return str(self.folder / name)

    def peak_mib(self, *arguments: str) -> tuple[float, str]:
        """Runs the judge, and returns its own peak resident size and what it printed."""
        peak_kib = 0
        with open(self.folder / "printed", "w+") as out:
            with subprocess.Popen(self.command(*arguments), cwd=self.folder, env=self.environment,
                                  stdout=out) as judge:
                while judge.poll() is None:
                    with open(f"/proc/{judge.pid}/status") as status:
                        peak_kib = max([peak_kib] + [int(line.split()[1]) for line in status
                                                     if line.startswith("VmHWM")])
                    time.sleep(0.005)
            out.seek(0)
            return peak_kib / 1024, out.read()

    def check(self, *arguments: str) -> Any:
        """A package's warnings would be repeated in each round, so they are not shown."""
        report = json.loads(subprocess.run(
            self.command("check", *arguments, "--json"), cwd=self.folder, env=self.environment,
            capture_output=True, text=True).stdout)
        if "error" in report:
            raise Refused(report["error"])
        return report

    def expect_accepted(self, *arguments: str, cached: bool) -> None:
        report = self.check(*arguments)
        if report["verdict"] != "AC" or report["compile"]["cached"] != cached:
            raise SystemExit(f"the judge did not do what was to be measured: {report}")
