interactor: {source: interactor.cpp, protocol: kattis}
