count = len(input().split())
print(*("A" if 2 * index < count else "B" for index in range(count)))
