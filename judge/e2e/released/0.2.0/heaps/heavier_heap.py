"""Called as: checker INPUT ANSWER OUTPUT. An output earns the best known weight over its own."""
import sys

weights, answer, output = (open(path, errors="replace").read().split() for path in sys.argv[1:4])


def heavier_heap(heaps: list[str]) -> int:
    return max(sum(int(w) for w, heap in zip(weights, heaps) if heap == name) for name in "AB")


if len(output) != len(weights) or not set(output) <= {"A", "B"}:
    print(0)
    print("expected one A or B for each weight", file=sys.stderr)
else:
    print(min(1, heavier_heap(answer) / heavier_heap(output)))
    print(f"the heavier heap weighs {heavier_heap(output)}", file=sys.stderr)
