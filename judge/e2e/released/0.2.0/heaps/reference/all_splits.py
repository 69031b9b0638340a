"""Wrote the answers, with: judge regen . --solution reference/all_splits.py"""
from itertools import product

weights = [int(word) for word in input().split()]
print(*min(product("AB", repeat=len(weights)), key=lambda heaps: abs(
    sum(weight if heap == "A" else -weight for weight, heap in zip(weights, heaps)))))
