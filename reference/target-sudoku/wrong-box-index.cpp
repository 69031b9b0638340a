// Wrong: adds the band to the stack without scaling it, so different boxes share a number.
#include <algorithm>
#include <bit>
#include <cstdlib>
#include <iostream>
#include <vector>

namespace {

struct Cell {
  int row;
  int column;
  int box;
  int weight;
};

std::vector<Cell> empty_cells;
unsigned in_row[9];
unsigned in_column[9];
unsigned in_box[9];

unsigned candidates(const Cell& cell) {
  return 0b11'1111'1110U & ~(in_row[cell.row] | in_column[cell.column] | in_box[cell.box]);
}

void toggle(const Cell& cell, int digit) {
  in_row[cell.row] ^= 1U << digit;
  in_column[cell.column] ^= 1U << digit;
  in_box[cell.box] ^= 1U << digit;
}

int best_score(std::vector<Cell>::iterator next, int score_so_far) {
  if (next == empty_cells.end()) return score_so_far;
  auto chosen = next;
  int fewest_candidates = 10;
  for (auto cell = next; cell != empty_cells.end() && fewest_candidates > 1; ++cell) {
    const int count = std::popcount(candidates(*cell));
    if (count < fewest_candidates) {
      fewest_candidates = count;
      chosen = cell;
    }
  }
  std::iter_swap(next, chosen);

  int best = -1;
  for (unsigned left = candidates(*next); left != 0; left &= left - 1) {
    const int digit = std::countr_zero(left);
    toggle(*next, digit);
    best = std::max(best, best_score(next + 1, score_so_far + digit * next->weight));
    toggle(*next, digit);
  }
  return best;
}

}  // namespace

int main() {
  int score = 0;
  bool conflict = false;
  for (int row = 0; row < 9; ++row) {
    for (int column = 0; column < 9; ++column) {
      int digit = 0;
      std::cin >> digit;
      const int box = row / 3 + column / 3;
      const int weight = 10 - std::max(std::abs(row - 4), std::abs(column - 4));
      const Cell cell = {row, column, box, weight};
      if (digit == 0) {
        empty_cells.push_back(cell);
        continue;
      }
      if ((candidates(cell) & (1U << digit)) == 0) conflict = true;
      toggle(cell, digit);
      score += digit * weight;
    }
  }
  std::cout << (conflict ? -1 : best_score(empty_cells.begin(), score)) << '\n';
}
