// Accepts N, then N*N lines of N*N integers from 0 to N*N. The options narrow N's range.
#include "judgekit.h"

constexpr int kMaxSize = {{max_n}};

int main(int argc, char** argv) {
  const judgekit::Options options(argc, argv, {"--larger-than", "--max-size"});
  const int min_size = options.integer("--larger-than", 0, kMaxSize - 1, 0) + 1;
  const int max_size = options.integer("--max-size", 1, kMaxSize, kMaxSize);

  judgekit::Reader input;
  const int size = input.integer("N", min_size, max_size);
  input.end_of_line();
  const int side = size * size;
  input.grid(side, side, 0, side);
  input.end_of_file();
}
