format: 1
title: A + B, from sum.in to sum.out
time_limit: 1s
files: {input: sum.in, output: sum.out}
solutions:
  uses-the-console.cpp: WA
