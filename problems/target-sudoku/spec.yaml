format: 1
title: Target Sudoku
source: NOIP 2009; Luogu P1074
time_limit: 2s
memory_limit: 128MiB
validator: validator.cpp
reference: solution.cpp
solutions:
  backtracking.cpp: AC
  exact_cover.py: AC
  centre-off-by-one.cpp: WA
  first-completion-only.cpp: WA
  missing-minus-one.cpp: WA
  wrong-box-index.cpp: WA
  ignores-conflicts.cpp: WA
  visits-every-completion.cpp: TLE
stress: {generator: generate.cpp, args: [--seed, "{seed}"]}
groups:
  - {name: sample, points: 0, public: true}
  # 10 tests of 4 points, 5 of them named files.
  - name: easy
    points: 40
    validator_args: [--min-clues, 30]
    generate:
      - {generator: generate.cpp, count: 1,
         args: [--clues, 40, --kind, solvable, --seed, "{seed}"]}
      - {generator: generate.cpp, count: 1,
         args: [--clues, 34, --kind, solvable, --seed, "{seed}"]}
      - {generator: generate.cpp, count: 2,
         args: [--clues, 30, --kind, solvable, --seed, "{seed}"]}
      - {generator: generate.cpp, count: 1,
         args: [--clues, 32, --kind, row-conflict, --seed, "{seed}"]}
  # 10 tests of 4 points, 3 of them named files.
  - name: medium
    points: 40
    validator_args: [--min-clues, 26]
    generate:
      - {generator: generate.cpp, count: 2,
         args: [--clues, 28, --kind, solvable, --seed, "{seed}"]}
      - {generator: generate.cpp, count: 3,
         args: [--clues, 26, --kind, solvable, --seed, "{seed}"]}
      - {generator: generate.cpp, count: 1,
         args: [--clues, 28, --kind, column-conflict, --seed, "{seed}"]}
      - {generator: generate.cpp, count: 1,
         args: [--clues, 28, --kind, box-conflict, --seed, "{seed}"]}
  # 5 tests of 4 points, 2 of them named files.
  - name: hard
    points: 20
    validator_args: [--min-clues, 24]
    generate:
      - {generator: generate.cpp, count: 2,
         args: [--clues, 24, --kind, solvable, --seed, "{seed}"]}
      - {generator: generate.cpp, count: 1,
         args: [--clues, 24, --kind, unsolvable, --seed, "{seed}"]}
  # Grids with billions of completions, and the hardest that scripts/bench found for the reference.
  - {name: extreme, points: 0, optional: true}
