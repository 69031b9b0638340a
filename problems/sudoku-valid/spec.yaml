format: 1
title: Valid Sudoku
source: Nowcoder 19306/1025
time_limit: 1s
memory_limit: 256MiB
validator: validator.cpp
reference: solution.cpp
solutions:
  sorted_units.py: AC
  allows-zero.cpp: WA
  wrong-box-index.cpp: WA
  only-sums-boxes.cpp: WA
  no-range-check.cpp: WA
  skips-middle-boxes.cpp: WA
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
