checker: {source: checker.cpp, protocol: testlib}
