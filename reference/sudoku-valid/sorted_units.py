"""Accepted: a row, column or box is valid exactly when sorting it gives 1 to 9."""
import sys

rows = [[int(word) for word in line.split()] for line in sys.stdin]
columns = [list(column) for column in zip(*rows)]
boxes = [
    [value for row in rows[top:top + 3] for value in row[left:left + 3]]
    for top in (0, 3, 6)
    for left in (0, 3, 6)
]
digits = list(range(1, 10))
print("YES" if all(sorted(unit) == digits for unit in rows + columns + boxes) else "NO")
