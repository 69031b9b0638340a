format: 1
title: Print the missing digits of a Sudoku row, in any order
time_limit: 1s
checker: {source: checker.py, protocol: kattis}
solutions:
  first-only.cpp: PC
