passes: 2
checker: {source: checker.cpp, protocol: kattis}
