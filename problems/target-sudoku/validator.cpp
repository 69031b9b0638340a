// Accepts 9 lines of 9 digits with at least kFewestClues clues. --min-clues changes that number.
#include <algorithm>
#include <vector>

#include "judgekit.h"

constexpr int kFewestClues = {{min_clues}};

int main(int argc, char** argv) {
  const judgekit::Options options(argc, argv, {"--min-clues"});
  const int min_clues = options.integer("--min-clues", 0, 81, kFewestClues);

  judgekit::Reader input;
  const judgekit::Grid grid = input.grid(9, 9, 0, 9);
  input.end_of_file();

  int clues = 81;
  for (const std::vector<int>& row : grid) clues -= static_cast<int>(std::ranges::count(row, 0));
  // A full grid is no harder than another, so no group needs one.
  input.bounded("the number of clues~", clues, min_clues, 81);
}
