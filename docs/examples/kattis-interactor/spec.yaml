format: 1
title: Guess a number from 1 to 1000 in ten tries
time_limit: 1s
interactor: {source: interactor.cpp, protocol: kattis}
solutions:
  counts-up.cpp: WA
