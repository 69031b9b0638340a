grader: {cpp: [grader.cpp, total.h]}
