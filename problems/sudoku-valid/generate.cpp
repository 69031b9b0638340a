// Prints a solved grid, spoiled in at most one way.
//
//   --seed N
//   --fault none       the answer is YES; with every other fault it is NO
//           rows       only rows repeat a digit; likewise columns and boxes
//           same-sums  digits repeat, yet every row, column and box sums to 45
//           zero       one digit is replaced by 0 throughout, so nothing repeats
//           too-large  the same with a number from 10 to 99
//           one-cell   a single cell holds a number from 10 to 99
//           wide       1 and 9 become 0 and 10, so nothing repeats and the sums stay 45
//
// Without --fault, the seed chooses one.
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "judgekit.h"

namespace {

using judgekit::Grid;
using judgekit::Random;

void replace_everywhere(Grid& grid, int digit, int replacement) {
  for (std::vector<int>& row : grid) std::ranges::replace(row, digit, replacement);
}

// Exchanges two rows of different bands, which leaves every row and column valid.
void spoil_boxes(Grid& grid, Random& random) {
  while (true) {
    const int first = random.below(9);
    const int second = random.below(9);
    if (first / 3 == second / 3) continue;
    // Rows that bring the same digits to a box would leave it valid too.
    const auto first_row = grid[first].begin();
    if (std::is_permutation(first_row, first_row + 3, grid[second].begin())) continue;
    std::swap(grid[first], grid[second]);
    return;
  }
}

// Adds and subtracts 1 at alternate corners of a rectangle inside one box.
void spoil_keeping_sums(Grid& grid, Random& random) {
  while (true) {
    const std::vector<int> rows = random.block_permutation(3);
    const std::vector<int> columns = random.block_permutation(3);
    std::vector<int>& top = grid[rows[0]];
    std::vector<int>& bottom = grid[rows[1]];
    const int left = columns[0];
    const int right = columns[1];
    if (top[left] == 9 || bottom[right] == 9 || top[right] == 1 || bottom[left] == 1) continue;
    // The top row would merely exchange two digits and stay valid.
    if (top[left] + 1 == top[right]) continue;
    ++top[left];
    --top[right];
    --bottom[left];
    ++bottom[right];
    return;
  }
}

void spoil(Grid& grid, const std::string& fault, Random& random) {
  // The first two rows share a band, and the first two columns a stack.
  const std::vector<int> rows = random.block_permutation(3);
  const std::vector<int> columns = random.block_permutation(3);
  int& cell = grid[rows[0]][columns[0]];

  if (fault == "rows") std::swap(cell, grid[rows[1]][columns[0]]);
  if (fault == "columns") std::swap(cell, grid[rows[0]][columns[1]]);
  if (fault == "boxes") spoil_boxes(grid, random);
  if (fault == "same-sums") spoil_keeping_sums(grid, random);
  if (fault == "zero") replace_everywhere(grid, cell, 0);
  if (fault == "too-large") replace_everywhere(grid, cell, random.between(10, 99));
  if (fault == "one-cell") cell = random.between(10, 99);
  if (fault == "wide") {
    replace_everywhere(grid, 1, 0);
    replace_everywhere(grid, 9, 10);
  }
}

}  // namespace

int main(int argc, char** argv) {
  const judgekit::Options options(argc, argv, {"--seed", "--fault"});
  Random random(options.seed());
  const std::vector<std::string> faults = {"none", "rows",      "columns",  "boxes", "same-sums",
                                           "zero", "too-large", "one-cell", "wide"};
  const std::string fault = options.choice("--fault", faults, random.pick(faults));

  Grid grid = random.block_latin_square(3);
  spoil(grid, fault, random);
  judgekit::print(grid);
}
