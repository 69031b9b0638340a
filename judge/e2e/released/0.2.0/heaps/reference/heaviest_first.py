"""Puts each weight on the lighter heap, heaviest first. That is good, but not always the best."""
weights = [int(word) for word in input().split()]
totals = {"A": 0, "B": 0}
heaps = [""] * len(weights)
for index in sorted(range(len(weights)), key=lambda each: -weights[each]):
    heaps[index] = "A" if totals["A"] <= totals["B"] else "B"
    totals[heaps[index]] += weights[index]
print(*heaps)
