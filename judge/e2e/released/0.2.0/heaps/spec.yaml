format: 1
title: Split the weights into two heaps, of which the heavier is as light as you can make it
time_limit: 1s
checker: {source: heavier_heap.py, protocol: cms}
keep_answers: true
reference: heaviest_first.py
solutions:
  all_splits.py: {score: 100}
  halves.py: {groups: {sample: PC, main: PC}, score: [60, 80]}
checker_tests:
  - {test: sample/1, output: B B A A, verdict: PC, share: 0.7143}
  - {test: sample/1, output: A B C A, verdict: WA, message: one A or B}
