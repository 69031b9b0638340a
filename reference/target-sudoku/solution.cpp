// Branch and bound. editorial.md derives the identity that it rests on:
//
//   score = 2745 + the centre + the four 2x2 corner blocks + the four corner cells again.
//
// So only 17 cells need optimising, and the others need just some completion.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <iostream>
#include <span>

namespace {

// Bit d is set when digit d is in the set.
using DigitSet = std::uint16_t;
constexpr DigitSet kAllDigits = 0b11'1111'1110;

// Cells are numbered 0..80 by rows.
using Clues = std::array<int, 81>;
using Candidates = std::array<DigitSet, 81>;

constexpr int kNoCompletion = -1;
constexpr int kBaseScore = 2745;
constexpr int kCentre = 40;
constexpr int kBonus[81] = {
    2, 1, 0, 0, 0, 0, 0, 1, 2,  //
    1, 1, 0, 0, 0, 0, 0, 1, 1,  //
    0, 0, 0, 0, 0, 0, 0, 0, 0,  //
    0, 0, 0, 0, 0, 0, 0, 0, 0,  //
    0, 0, 0, 0, 1, 0, 0, 0, 0,  //
    0, 0, 0, 0, 0, 0, 0, 0, 0,  //
    0, 0, 0, 0, 0, 0, 0, 0, 0,  //
    1, 1, 0, 0, 0, 0, 0, 1, 1,  //
    2, 1, 0, 0, 0, 0, 0, 1, 2,
};

// The cells of each row, column and box.
using Unit = std::array<int, 9>;
constexpr std::array<Unit, 27> kUnits = [] {
  std::array<Unit, 27> units{};
  for (int i = 0; i < 9; ++i) {
    for (int j = 0; j < 9; ++j) {
      units[i][j] = 9 * i + j;
      units[9 + i][j] = 9 * j + i;
      units[18 + i][j] = 9 * (i / 3 * 3 + j / 3) + i % 3 * 3 + j % 3;
    }
  }
  return units;
}();

// Three ways to share the corner blocks among four units: by rows, by columns and by boxes.
using Split = std::array<int, 4>;
constexpr Split kSplits[] = {{0, 1, 7, 8}, {9, 10, 16, 17}, {18, 20, 24, 26}};

bool is_decided(DigitSet digits) {
  return (digits & (digits - 1)) == 0;
}

int highest(DigitSet digits) {
  return static_cast<int>(std::bit_width(digits)) - 1;
}

// A decided digit leaves the unit's other cells, and a digit with one place left goes there.
// Returns false at a contradiction, which is also how conflicting clues are noticed.
bool narrow(Candidates& grid, const Unit& unit) {
  DigitSet decided = 0;
  DigitSet somewhere = 0;
  DigitSet twice = 0;
  for (const int cell : unit) {
    if (is_decided(grid[cell])) {
      if ((decided & grid[cell]) != 0) return false;
      decided |= grid[cell];
    }
    twice |= somewhere & grid[cell];
    somewhere |= grid[cell];
  }
  if (somewhere != kAllDigits) return false;

  for (const int cell : unit) {
    if (is_decided(grid[cell])) continue;
    const DigitSet only_here = grid[cell] & ~twice;
    grid[cell] = only_here != 0 ? only_here : grid[cell] & ~decided;
    if (grid[cell] == 0 || !is_decided(only_here)) return false;
  }
  return true;
}

// The most that the cells can earn with different digits from `unused`, the `required` among them.
int best_bonus(const Candidates& grid, std::span<const int> cells, DigitSet unused,
               DigitSet required) {
  constexpr int kImpossible = -1000;
  if (cells.empty()) return (required & unused) == 0 ? 0 : kImpossible;
  DigitSet wanted_later = required;
  for (const int cell : cells.subspan(1)) wanted_later |= grid[cell];

  int best = kImpossible;
  std::size_t tried = 0;
  for (DigitSet left = grid[cells[0]] & unused; left != 0;) {
    const DigitSet digit = std::bit_floor(left);
    left ^= digit;
    const int rest = best_bonus(grid, cells.subspan(1), unused ^ digit, required);
    best = std::max(best, highest(digit) * kBonus[cells[0]] + rest);
    // Once some digit tried is sure to be spare, a lower one is of use only if it is required.
    if (++tried == cells.size() || (digit & wanted_later) == 0) left &= required;
  }
  return best;
}

int unit_bound(const Candidates& grid, const Unit& unit) {
  std::array<int, 4> bonus_cells{};
  int count = 0;
  DigitSet nowhere_else = kAllDigits;
  for (const int cell : unit) {
    if (kBonus[cell] > 0) {
      bonus_cells[count++] = cell;
    } else {
      nowhere_else &= ~grid[cell];
    }
  }
  return best_bonus(grid, bonus_cells, kAllDigits, nowhere_else);
}

// Exact once every cell is decided.
int score_bound(const Candidates& grid, const Split& split) {
  int bound = kBaseScore + highest(grid[kCentre]);
  for (const int unit : split) bound += unit_bound(grid, kUnits[unit]);
  return bound;
}

class Search {
 public:
  explicit Search(const Clues& clues) {
    Candidates grid;
    for (int cell = 0; cell < 81; ++cell) {
      grid[cell] = clues[cell] == 0 ? kAllDigits : 1U << clues[cell];
      blame_[cell] = 1 + 4 * kBonus[cell];
    }
    if (is_promising(grid)) explore(grid);
  }

  int best_score() const { return best_score_; }
  int guesses() const { return guesses_; }

 private:
  // Narrows the grid as far as it goes. At a dead end, blames the cells that led to it.
  bool is_promising(Candidates& grid) {
    for (Candidates before{}; before != grid;) {
      before = grid;
      for (const Unit& unit : kUnits) {
        if (narrow(grid, unit)) continue;
        for (const int cell : unit) blame_[cell] += is_decided(before[cell]) ? 0 : 1;
        return false;
      }
    }
    if (best_score_ == kNoCompletion) return true;
    for (const Split& split : kSplits) {
      if (score_bound(grid, split) > best_score_) continue;
      for (int cell = 0; cell < 81; ++cell) blame_[cell] += kBonus[cell];
      return false;
    }
    return true;
  }

  // Few candidates are good, and so are past dead ends: a contradiction in one part of the grid
  // is then met at once, and not again under every filling of the other parts.
  int most_urgent_cell(const Candidates& grid) const {
    int chosen = -1;
    double most_urgency = 0;
    for (int cell = 0; cell < 81; ++cell) {
      if (is_decided(grid[cell])) continue;
      const double urgency = blame_[cell] / std::popcount(grid[cell]);
      if (urgency > most_urgency) {
        most_urgency = urgency;
        chosen = cell;
      }
    }
    return chosen;
  }

  // The chosen cell either holds its highest candidate or does not.
  void explore(const Candidates& grid) {
    const int cell = most_urgent_cell(grid);
    if (cell < 0) {
      best_score_ = score_bound(grid, kSplits[0]);
      return;
    }
    const DigitSet top = std::bit_floor(grid[cell]);
    for (const DigitSet digits : {top, static_cast<DigitSet>(grid[cell] ^ top)}) {
      ++guesses_;
      Candidates next = grid;
      next[cell] = digits;
      if (is_promising(next)) explore(next);
    }
  }

  std::array<double, 81> blame_{};
  int best_score_ = kNoCompletion;
  int guesses_ = 0;
};

}  // namespace

int main() {
  Clues clues;
  for (int& clue : clues) std::cin >> clue;
  std::cout << Search(clues).best_score() << '\n';
  return 0;
}
