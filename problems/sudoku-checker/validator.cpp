// Accepts N, then N*N lines of N*N integers from 0 to N*N. --max-size lowers the limit on N.
#include "judgekit.h"

int main(int argc, char** argv) {
  const judgekit::Options options(argc, argv, {"--max-size"});
  const int max_size = options.integer("--max-size", 1, 10, 10);

  judgekit::Reader input;
  const int size = input.integer("N", 1, max_size);
  input.end_of_line();
  const int side = size * size;
  input.grid(side, side, 0, side);
  input.end_of_file();
}
