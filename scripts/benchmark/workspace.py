"""A scratch folder with its own cache, in which workloads run the judge."""
import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

JUDGE = Path(os.environ.get("JUDGE_PROGRAM") or Path(__file__).parents[1] / "judge").resolve()


@dataclass
class Figure:
    """One line of the result. `met` is None where there is no target."""

    name: str
    result: str
    target: str = ""
    met: bool | None = None
    detail: str = ""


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

    def run(self, command: list[str], check: bool = True) -> str:
        return subprocess.run(
            command, cwd=self.folder, env=self.environment, stdout=subprocess.PIPE, text=True,
            check=check,
        ).stdout

    def check(self, *arguments: str) -> Any:
        report = json.loads(self.run(self.command("check", *arguments, "--json"), check=False))
        if "error" in report:
            raise SystemExit(1)  # the judge has said why
        return report

    def expect_accepted(self, *arguments: str, cached: bool) -> None:
        report = self.check(*arguments)
        if report["verdict"] != "AC" or report["compile"]["cached"] != cached:
            raise SystemExit(f"the judge did not do what was to be measured: {report}")
