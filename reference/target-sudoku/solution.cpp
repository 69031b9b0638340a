// Backtracking, made fast by three ideas.
//
// 1. The digits used by a row, column or box are the bits of one integer, so a cell's candidates
//    take three lookups.
// 2. The cell with the fewest candidates is filled first. Forced cells then cost no branching, and
//    dead ends show early.
// 3. A branch is dropped when it cannot beat the best score found so far.
//
// The bound for idea 3 comes from rewriting the score. Every row, column and box of a completed
// grid sums to 45, so adding k to all the weights of one of them adds 45k to every score. The ring
// weights are the sum of
//
//    0 1 2 2 2 2 2 1 0   for the rows,
//    0 1 2 2 2 2 2 1 0   for the columns,
//    4 4 4 4 5 4 4 4 4   for the boxes,
//
// and the small table kBonus. The three lists add up to 61, so the score is 45 * 61 plus the sum
// of digit times bonus. Only 17 cells have a bonus, and supposing that each gets its highest
// candidate gives a tight bound.
#include <bit>
#include <iostream>

namespace {

// Bit d is set when digit d is in the set.
using DigitSet = unsigned;
constexpr DigitSet kAllDigits = 0b11'1111'1110;

constexpr int kNoCompletion = -1;
constexpr int kBaseScore = 45 * 61;
constexpr int kBonus[9][9] = {
    {2, 1, 0, 0, 0, 0, 0, 1, 2},  //
    {1, 1, 0, 0, 0, 0, 0, 1, 1},  //
    {0, 0, 0, 0, 0, 0, 0, 0, 0},  //
    {0, 0, 0, 0, 0, 0, 0, 0, 0},  //
    {0, 0, 0, 0, 1, 0, 0, 0, 0},  //
    {0, 0, 0, 0, 0, 0, 0, 0, 0},  //
    {0, 0, 0, 0, 0, 0, 0, 0, 0},  //
    {1, 1, 0, 0, 0, 0, 0, 1, 1},  //
    {2, 1, 0, 0, 0, 0, 0, 1, 2},
};

struct Cell {
  int row;
  int column;

  int box() const { return row / 3 * 3 + column / 3; }
  int bonus() const { return kBonus[row][column]; }
};

bool contains(DigitSet digits, int digit) {
  return (digits & (1U << digit)) != 0;
}

int highest(DigitSet digits) {
  return static_cast<int>(std::bit_width(digits)) - 1;
}

class Board {
 public:
  bool is_empty(Cell cell) const { return !filled_[cell.row][cell.column]; }

  DigitSet candidates(Cell cell) const {
    return kAllDigits & ~(in_row_[cell.row] | in_column_[cell.column] | in_box_[cell.box()]);
  }

  // The true score once the board is full.
  int score() const { return score_; }

  void place(Cell cell, int digit) {
    toggle(cell, digit);
    score_ += digit * cell.bonus();
  }

  void erase(Cell cell, int digit) {
    toggle(cell, digit);
    score_ -= digit * cell.bonus();
  }

 private:
  void toggle(Cell cell, int digit) {
    filled_[cell.row][cell.column] = is_empty(cell);
    in_row_[cell.row] ^= 1U << digit;
    in_column_[cell.column] ^= 1U << digit;
    in_box_[cell.box()] ^= 1U << digit;
  }

  bool filled_[9][9] = {};
  DigitSet in_row_[9] = {};
  DigitSet in_column_[9] = {};
  DigitSet in_box_[9] = {};
  int score_ = kBaseScore;
};

// Returns the highest score of a completion of the board, or `best` if none beats it.
int search(Board& board, int best) {
  constexpr int kNoEmptyCell = 10;
  int fewest_candidates = kNoEmptyCell;
  Cell chosen = {};
  int upper_bound = board.score();

  for (int row = 0; row < 9; ++row) {
    for (int column = 0; column < 9; ++column) {
      const Cell cell = {row, column};
      if (!board.is_empty(cell)) continue;
      const DigitSet candidates = board.candidates(cell);
      if (candidates == 0) return best;
      upper_bound += highest(candidates) * cell.bonus();
      // On a tie, take the larger bonus: the sooner those cells are filled, the tighter the bound.
      const int count = std::popcount(candidates);
      if (count < fewest_candidates ||
          (count == fewest_candidates && cell.bonus() > chosen.bonus())) {
        fewest_candidates = count;
        chosen = cell;
      }
    }
  }
  if (upper_bound <= best) return best;
  if (fewest_candidates == kNoEmptyCell) return board.score();

  for (int digit = 9; digit >= 1; --digit) {
    if (!contains(board.candidates(chosen), digit)) continue;
    board.place(chosen, digit);
    best = search(board, best);
    board.erase(chosen, digit);
  }
  return best;
}

// Returns false if two clues conflict. The search cannot notice that: it looks only at empty cells.
bool read_clues(Board& board) {
  for (int row = 0; row < 9; ++row) {
    for (int column = 0; column < 9; ++column) {
      int digit = 0;
      std::cin >> digit;
      if (digit == 0) continue;
      if (!contains(board.candidates({row, column}), digit)) return false;
      board.place({row, column}, digit);
    }
  }
  return true;
}

}  // namespace

int main() {
  Board board;
  std::cout << (read_clues(board) ? search(board, kNoCompletion) : kNoCompletion) << '\n';
}
