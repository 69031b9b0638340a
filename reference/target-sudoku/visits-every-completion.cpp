// Too slow: fills the cells in reading order and visits every completion, with no bound.
#include <algorithm>
#include <cstdlib>
#include <iostream>

namespace {

int grid[9][9];

bool fits(int row, int column, int digit) {
  for (int i = 0; i < 9; ++i) {
    if (grid[row][i] == digit || grid[i][column] == digit) return false;
    if (grid[row / 3 * 3 + i / 3][column / 3 * 3 + i % 3] == digit) return false;
  }
  return true;
}

int best_score(int cell, int score_so_far) {
  if (cell == 81) return score_so_far;
  const int row = cell / 9;
  const int column = cell % 9;
  const int weight = 10 - std::max(std::abs(row - 4), std::abs(column - 4));
  if (grid[row][column] != 0) {
    return best_score(cell + 1, score_so_far + grid[row][column] * weight);
  }

  int best = -1;
  for (int digit = 1; digit <= 9; ++digit) {
    if (!fits(row, column, digit)) continue;
    grid[row][column] = digit;
    best = std::max(best, best_score(cell + 1, score_so_far + digit * weight));
    grid[row][column] = 0;
  }
  return best;
}

}  // namespace

int main() {
  bool conflict = false;
  for (int row = 0; row < 9; ++row) {
    for (int column = 0; column < 9; ++column) {
      int digit = 0;
      std::cin >> digit;
      if (digit != 0 && !fits(row, column, digit)) conflict = true;
      grid[row][column] = digit;
    }
  }
  std::cout << (conflict ? -1 : best_score(0, 0)) << '\n';
}
