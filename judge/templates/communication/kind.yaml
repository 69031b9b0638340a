interactor: {source: manager.cpp, protocol: cms}
processes: 2
