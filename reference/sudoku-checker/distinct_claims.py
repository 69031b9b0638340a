"""Accepted: each filled cell claims its value in three units, and no claim may be made twice."""
import sys

size, *values = map(int, sys.stdin.read().split())
claims: list[tuple[str, int, int]] = []
for cell, value in enumerate(values):
    if value != 0:
        row, column = divmod(cell, size * size)
        box = row // size * size + column // size
        claims += [("row", row, value), ("column", column, value), ("box", box, value)]
print("CORRECT" if len(set(claims)) == len(claims) else "INCORRECT")
