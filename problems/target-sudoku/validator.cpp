// Accepts 9 lines of 9 digits with at least 24 clues. --min-clues changes that number.
#include <algorithm>
#include <string>
#include <vector>

#include "judgekit.h"

int main(int argc, char** argv) {
  const judgekit::Options options(argc, argv, {"--min-clues"});
  const int min_clues = options.integer("--min-clues", 0, 81, 24);

  judgekit::Reader input;
  const judgekit::Grid grid = input.grid(9, 9, 0, 9);
  input.end_of_file();

  int clues = 81;
  for (const std::vector<int>& row : grid) clues -= static_cast<int>(std::ranges::count(row, 0));
  if (clues < min_clues) {
    judgekit::fail("lines 1-9: expected at least " + std::to_string(min_clues) + " clues, found " +
                   std::to_string(clues));
  }
}
