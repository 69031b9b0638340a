format: 1
title: Write N as a product of two factors above 1
time_limit: 1s
checker: {source: checker.cpp, protocol: testlib}
solutions:
  one-times-n.cpp: PC
