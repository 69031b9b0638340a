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

// Three ways to split the 16 corner-block cells into fours whose digits must differ.
constexpr int kSplits[3][4][4] = {
    {{0, 8, 1, 7}, {9, 10, 16, 17}, {63, 64, 70, 71}, {72, 80, 73, 79}},  // by rows
    {{0, 72, 9, 63}, {1, 10, 64, 73}, {7, 16, 70, 79}, {8, 80, 17, 71}},  // by columns
    {{0, 1, 9, 10}, {8, 7, 16, 17}, {72, 63, 64, 73}, {80, 70, 71, 79}},  // by boxes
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

// The most that the cells can earn with different digits, none of them taken.
int best_bonus(const Candidates& grid, std::span<const int> cells, DigitSet taken) {
  constexpr int kImpossible = -1000;
  if (cells.empty()) return 0;
  int best = kImpossible;
  DigitSet left = grid[cells[0]] & ~taken;
  // The other cells cannot use up all of this one's highest few digits.
  for (std::size_t tried = 0; tried < cells.size() && left != 0; ++tried) {
    const DigitSet digit = std::bit_floor(left);
    left ^= digit;
    const int rest = best_bonus(grid, cells.subspan(1), taken | digit);
    best = std::max(best, highest(digit) * kBonus[cells[0]] + rest);
  }
  return best;
}

// Exact once every cell is decided.
int score_bound(const Candidates& grid, const int (&split)[4][4]) {
  int bound = kBaseScore + highest(grid[kCentre]);
  for (const auto& cells : split) bound += best_bonus(grid, cells, 0);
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
  bool is_promising(Candidates& grid) const {
    for (Candidates before{}; before != grid;) {
      before = grid;
      for (const Unit& unit : kUnits) {
        if (!narrow(grid, unit)) return false;
      }
    }
    return std::ranges::all_of(
        kSplits, [&](const auto& split) { return score_bound(grid, split) > best_score_; });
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
      if (is_promising(next)) {
        explore(next);
      } else {
        ++blame_[cell];
      }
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
