format: 1
title: Write box_of(row, column) for a Sudoku grid
time_limit: 1s
grader:
  cpp: [grader.cpp, box.h]
solutions:
  transposed.cpp: WA
