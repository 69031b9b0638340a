"""Called as: checker INPUT ANSWER FEEDBACK_FOLDER/, with the output on standard input."""
import sys
from pathlib import Path

ACCEPTED = 42
WRONG = 43


def main() -> int:
    missing = set(Path(sys.argv[2]).read_bytes().split())
    feedback = Path(sys.argv[3])
    printed = sys.stdin.buffer.read().split()
    if len(set(printed)) < len(printed) or not set(printed) <= missing:
        (feedback / "judgemessage.txt").write_text("a digit is repeated, or is not missing")
        return WRONG
    (feedback / "judgemessage.txt").write_text(f"{len(printed)} of {len(missing)} digits")
    (feedback / "score_multiplier.txt").write_text(str(len(printed) / len(missing)))
    return ACCEPTED


sys.exit(main())
