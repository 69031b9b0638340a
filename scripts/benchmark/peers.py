"""Other judges, where they are already installed, on the same edited A+B."""

import shutil
import subprocess
from collections.abc import Iterator

from edits import COMPILE, EVERYTHING, check, edited
from ratios import not_found, side_by_side, timed
from workspace import Figure, Workspace, await_builder

NAMES = ("isolate", "bt", "verifyproblem", "rcmp6")
SOURCE = "kattis/submissions/accepted/sum.cpp"
# "$0" is the peer. Each line fails unless every test is passed.
LINES = {
    "isolate": f"""cp {SOURCE} sum.cpp && {COMPILE} && box=$("$0" --init) &&
        trap '"$0" --cleanup' EXIT && cp sum "$box/box" && for t in sums/*.in; do
        "$0" --silent --time=2 --mem=262144 --run sum < "$t" > out && cmp out "${{t%.in}}.ans" ||
        exit 1; done""",
    "bt": 'cd kattis && "$0" run --no-generate --no-bar',
    "verifyproblem": '"$0" kattis --parts submissions --fixed_timelim 2',
}


class Peers:
    def __init__(self, named: list[tuple[str, str]]) -> None:
        self.named = dict(named)

    def find(self, name: str) -> str | None:
        return shutil.which(self.named.get(name, name))


def write_package(space: Workspace, version: str) -> None:
    space.write("kattis/problem.yaml", f"problem_format_version: {version}\nname: Sum\n"
                "uuid: 5b1f3a52-6f0c-4a57-8f5e-0d6c1a2b3c4d\nlimits: {time_limit: 2}\n")
    space.write_sums("kattis/data/secret", 20)


def measure(space: Workspace, rounds: int, peers: Peers) -> Iterator[Figure]:
    space.write_sums("sums", 20)
    text = EVERYTHING + "int edit%d;\n"
    ours = edited(space, SOURCE, text, check(space, SOURCE))
    for name, line in LINES.items():
        label, program = f"edited C++, against {name}", peers.find(name)
        if not program:
            yield not_found(label, name)
            continue
        write_package(space, "2025-09" if name == "bt" else "2023-07-draft")
        command = ["sh", "-c", f"exec >peer.log 2>&1\n{line}", program]
        ours()
        await_builder()
        try:
            yield side_by_side(label, ours, edited(space, SOURCE, text,
                                                   timed(lambda: space.run(command))), rounds)
        except subprocess.CalledProcessError:
            said = (space.folder / "peer.log").read_text(errors="replace").strip()[-300:]
            yield Figure(label, "not measured", detail=f"it failed: {said!r}")
