format: 1
title: 两数之和
source: An old exercise
time_limit: 5s
memory_limit: 128MiB
output_limit: 1MiB
compare: {mode: tokens, abs: 1e-6, rel: 1e-6, ignore_case: true}
validator: validator.py
reference: solution.py
solutions: {first.py: [WA, TLE]}
stress: {generator: generate.py, args: ["{seed}"]}
groups:
  - {name: sample, points: 0, public: true}
  - name: main
    points: 100
    scoring: all
    needs: [sample]
    validator_args: [2]
    generate: [{generator: generate.py, args: ["{seed}"], count: 2}]
