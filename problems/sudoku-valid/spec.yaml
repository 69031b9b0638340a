format: 1
title: Valid Sudoku
source: Nowcoder 19306/1025
time_limit: 1s
memory_limit: 256MiB
constants: {max_value: 99}
validator: validator.cpp
validator_tests:
  - {input: "100\n", message: "from 0 to 99, found '100'"}
  - {input: "-1\n", message: "found '-1'"}
  - {input: "1 2 3 4 5 6 7 8 9 1\n", message: expected the end of the line}
  - {input: "1 2 3 4 5 6 7 8 9\n", message: "line 2: cell 1"}
reference: solution.cpp
solutions:
  sorted_units.py: AC
  allows-zero.cpp: {verdict: WA, groups: {sample: AC, main: WA}, score: 96}
  wrong-box-index.cpp: {verdict: WA, groups: {sample: WA, main: WA}, score: 52}
  only-sums-boxes.cpp: {verdict: WA, groups: {sample: AC, main: WA}, score: 96}
  no-range-check.cpp: {verdict: WA, groups: {sample: AC, main: WA}, score: 96}
  skips-middle-boxes.cpp: {verdict: WA, groups: {sample: AC, main: WA}, score: 96}
stress: {generator: generate.cpp, args: [--seed, "{seed}"]}
groups:
  - {name: sample, points: 0, public: true}
  # 25 tests of 4 points, 8 of them named files. The answer is YES in 12.
  - name: main
    points: 100
    generate:
      - {generator: generate.cpp, args: [--fault, none, --seed, "{seed}"], count: 11}
      - {generator: generate.cpp, args: [--fault, rows, --seed, "{seed}"], count: 1}
      - {generator: generate.cpp, args: [--fault, columns, --seed, "{seed}"], count: 1}
      - {generator: generate.cpp, args: [--fault, boxes, --seed, "{seed}"], count: 1}
      - {generator: generate.cpp, args: [--fault, same-sums, --seed, "{seed}"], count: 1}
      - {generator: generate.cpp, args: [--fault, zero, --seed, "{seed}"], count: 1}
      - {generator: generate.cpp, args: [--fault, too-large, --seed, "{seed}"], count: 1}
