format: 1
title: Keep a running total, until told 0
time_limit: 1s
interactor: {source: interactor.cpp, protocol: testlib}
solutions:
  never-flushes.cpp: TLE
