format: 1
title: Guess a number from 1 to 1000 in ten tries
time_limit: 1s
interactor: {source: interactor.cpp, protocol: kattis, trials: true}
groups:
  - {name: sample, points: 0, public: true}
  - {name: main, points: 100}
solutions:
  counts-up.cpp: WA
