interactor: {source: interactor.cpp, protocol: kattis, trials: true}
