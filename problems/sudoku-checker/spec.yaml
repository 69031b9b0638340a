format: 1
title: Sudoku Checker
source: POJ 3435
time_limit: 2s
memory_limit: 64MiB
constants: {max_n: 10, small_n: 3}
validator: validator.cpp
validator_tests:
  - {input: "11\n", message: N must be}
  - {input: "4\n", group: small, message: N must be}
  - {input: "3\n", group: large, message: N must be}
  - {input: "1\n2\n", group: small, message: cell 1 must be}
  - {input: "1\n1\n1\n", group: small, message: expected the end of the file}
reference: solution.cpp
solutions:
  distinct_claims.py: AC
  fifteen-slots.cpp: {verdict: WA, groups: {small: AC, large: WA}, score: 72}
  ignores-boxes.cpp: {verdict: WA, groups: {small: WA, large: WA}, score: 80}
  misses-largest-value.cpp: {verdict: WA, groups: {small: WA, large: WA}, score: 92}
  wrong-box-index.cpp: {verdict: WA, groups: {small: AC, large: WA}, score: 76}
stress: {generator: generate.cpp, args: [--seed, "{seed}"]}
groups:
  - {name: sample, points: 0, public: true}
  # 10 tests of 4 points, 5 of them named files. The answer is CORRECT in 5.
  - name: small
    points: 40
    validator_args: [--max-size, "{{small_n}}"]
    generate:
      - {generator: generate.cpp, count: 1,
         args: [--size, 1, --fill, 100, --repeat, none, --seed, "{seed}"]}
      - {generator: generate.cpp, count: 1,
         args: [--size, 2, --fill, 100, --repeat, none, --seed, "{seed}"]}
      - {generator: generate.cpp, count: 1,
         args: [--size, 2, --fill, 60, --repeat, box, --seed, "{seed}"]}
      - {generator: generate.cpp, count: 1,
         args: [--size, 2, --fill, 60, --repeat, column, --seed, "{seed}"]}
      - {generator: generate.cpp, count: 1,
         args: [--size, "{{small_n}}", --fill, 60, --repeat, none, --seed, "{seed}"]}
  # 15 tests of 4 points, 4 of them named files. The answer is CORRECT in 7.
  - name: large
    points: 60
    validator_args: [--larger-than, "{{small_n}}"]
    generate:
      - {generator: generate.cpp, count: 1,
         args: [--size, 4, --fill, 70, --repeat, box, --seed, "{seed}"]}
      - {generator: generate.cpp, count: 1,
         args: [--size, 5, --fill, 50, --repeat, row, --seed, "{seed}"]}
      - {generator: generate.cpp, count: 1,
         args: [--size, 5, --fill, 90, --repeat, none, --seed, "{seed}"]}
      - {generator: generate.cpp, count: 1,
         args: [--size, 6, --fill, 30, --repeat, column, --seed, "{seed}"]}
      - {generator: generate.cpp, count: 1,
         args: [--size, 6, --fill, 80, --repeat, none, --seed, "{seed}"]}
      - {generator: generate.cpp, count: 1,
         args: [--size, 7, --fill, 90, --repeat, box, --seed, "{seed}"]}
      - {generator: generate.cpp, count: 1,
         args: [--size, 8, --fill, 100, --repeat, none, --seed, "{seed}"]}
      - {generator: generate.cpp, count: 1,
         args: [--size, 8, --fill, 10, --repeat, row, --seed, "{seed}"]}
      - {generator: generate.cpp, count: 1,
         args: [--size, 9, --fill, 40, --repeat, none, --seed, "{seed}"]}
      - {generator: generate.cpp, count: 1,
         args: [--size, 9, --fill, 100, --repeat, row, --seed, "{seed}"]}
      - {generator: generate.cpp, count: 1,
         args: [--size, "{{max_n}}", --fill, 100, --repeat, column, --seed, "{seed}"]}
