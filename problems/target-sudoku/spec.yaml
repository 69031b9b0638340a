format: 1
title: Target Sudoku
source: NOIP 2009; Luogu P1074
time_limit: 2s
memory_limit: 128MiB
constants: {min_clues: 24, medium_clues: 26, easy_clues: 30}
validator: validator.cpp
validator_tests:
  - {input: "10\n", message: "from 0 to 9, found '10'"}
  - message: found 23
    input: |
      1 2 3 4 5 6 7 8 9
      4 5 6 7 8 9 1 2 3
      7 8 9 1 2 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
  - group: easy
    message: found 29
    input: |
      1 2 3 4 5 6 7 8 9
      4 5 6 7 8 9 1 2 3
      7 8 9 1 2 3 4 5 6
      2 3 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
      0 0 0 0 0 0 0 0 0
reference: solution.cpp
solutions:
  backtracking.cpp: AC
  exact_cover.py: AC
  centre-off-by-one.cpp: {verdict: WA, groups: {easy: WA, medium: WA, hard: WA}, score: 32}
  first-completion-only.cpp: {verdict: WA, groups: {easy: WA, medium: WA, hard: WA}, score: 44}
  missing-minus-one.cpp: {verdict: WA, groups: {easy: AC, medium: WA, hard: WA}, score: 92}
  wrong-box-index.cpp: {verdict: WA, groups: {easy: WA, medium: WA, hard: WA}, score: 32}
  ignores-conflicts.cpp: {verdict: WA, groups: {easy: WA, medium: WA, hard: AC}, score: 80}
  # A slow machine may cost it more of the hard tests than the one that always does.
  visits-every-completion.cpp:
    {verdict: TLE, groups: {easy: AC, medium: AC, hard: TLE}, score: [80, 96]}
stress: {generator: generate.cpp, args: [--seed, "{seed}"]}
groups:
  - {name: sample, points: 0, public: true}
  # 10 tests of 4 points, 5 of them named files.
  - name: easy
    points: 40
    validator_args: [--min-clues, "{{easy_clues}}"]
    generate:
      - {generator: generate.cpp, count: 1,
         args: [--clues, 40, --kind, solvable, --seed, "{seed}"]}
      - {generator: generate.cpp, count: 1,
         args: [--clues, 34, --kind, solvable, --seed, "{seed}"]}
      - {generator: generate.cpp, count: 2,
         args: [--clues, "{{easy_clues}}", --kind, solvable, --seed, "{seed}"]}
      - {generator: generate.cpp, count: 1,
         args: [--clues, 32, --kind, row-conflict, --seed, "{seed}"]}
  # 10 tests of 4 points, 3 of them named files.
  - name: medium
    points: 40
    validator_args: [--min-clues, "{{medium_clues}}"]
    generate:
      - {generator: generate.cpp, count: 2,
         args: [--clues, 28, --kind, solvable, --seed, "{seed}"]}
      - {generator: generate.cpp, count: 3,
         args: [--clues, "{{medium_clues}}", --kind, solvable, --seed, "{seed}"]}
      - {generator: generate.cpp, count: 1,
         args: [--clues, 28, --kind, column-conflict, --seed, "{seed}"]}
      - {generator: generate.cpp, count: 1,
         args: [--clues, 28, --kind, box-conflict, --seed, "{seed}"]}
  # 5 tests of 4 points, 2 of them named files.
  - name: hard
    points: 20
    validator_args: [--min-clues, "{{min_clues}}"]
    generate:
      - {generator: generate.cpp, count: 2,
         args: [--clues, "{{min_clues}}", --kind, solvable, --seed, "{seed}"]}
      - {generator: generate.cpp, count: 1,
         args: [--clues, "{{min_clues}}", --kind, unsolvable, --seed, "{seed}"]}
  # Grids with billions of completions, and the hardest that scripts/bench found for the reference.
  - {name: extreme, points: 0, optional: true}
