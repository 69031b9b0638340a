// Prints a puzzle. Unless it is crowded, a fewest-candidates-first backtracker finishes it quickly.
//
//   --seed N
//   --clues N            from kFewestClues to 50
//   --kind solvable      at least two completions, so the first one found may not be the best
//          unsolvable    no clues conflict, yet there is no completion
//          row-conflict  clues conflict only within rows, and the empty cells can all be filled;
//                        likewise column-conflict and box-conflict
//          dense         at most three cells are empty, whatever --clues says
//          dense-conflict  the same, with one clue changed so that it conflicts
//          crowded       the fewest clues, in one band or stack or of three digits. They rule out
//          so
//                        little that there are too many completions to visit
//
// The seed chooses whatever is not given, keeping the clues from 30 to 45.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "judgekit.h"

namespace {

using judgekit::Grid;
using judgekit::Random;

constexpr int kFewestClues = {{min_clues}};
constexpr int kMaxCompletions = 20'000;
constexpr int kMaxNodes = 200'000;
constexpr int kMinUnsolvableNodes = 10;  // The dead end should take a search to find.
constexpr int kMaxAttempts = 100'000;
constexpr unsigned kAllDigits = 0b11'1111'1110;

// Cells are numbered 0..80 by rows. Units are numbered 0..26: rows, then columns, then boxes.
std::array<int, 3> units_of(int cell) {
  const int row = cell / 9;
  const int column = cell % 9;
  return {row, 9 + column, 18 + row / 3 * 3 + column / 3};
}

int& at(Grid& grid, int cell) {
  return grid[cell / 9][cell % 9];
}

int at(const Grid& grid, int cell) {
  return grid[cell / 9][cell % 9];
}

// Counts the ways to fill the empty cells, giving up when that is too much work.
class Survey {
 public:
  Survey(const Grid& grid, int max_completions) : max_completions_(max_completions) {
    for (int cell = 0; cell < 81; ++cell) {
      if (at(grid, cell) == 0) empty_cells_.push_back(cell);
      for (const int unit : units_of(cell)) used_[unit] |= 1U << at(grid, cell);
    }
    search(empty_cells_.begin());
  }

  bool gave_up() const { return completions_ > max_completions_ || nodes_ > kMaxNodes; }
  int completions() const { return completions_; }
  int nodes() const { return nodes_; }

 private:
  unsigned candidates(int cell) const {
    const auto [row, column, box] = units_of(cell);
    return kAllDigits & ~(used_[row] | used_[column] | used_[box]);
  }

  void search(std::vector<int>::iterator next) {
    ++nodes_;
    if (next == empty_cells_.end()) {
      ++completions_;
      return;
    }
    const auto candidate_count = [this](int cell) { return std::popcount(candidates(cell)); };
    std::iter_swap(next, std::ranges::min_element(next, empty_cells_.end(), {}, candidate_count));
    const int cell = *next;
    for (unsigned left = candidates(cell); left != 0 && !gave_up(); left &= left - 1) {
      const unsigned digit_bit = 1U << std::countr_zero(left);
      for (const int unit : units_of(cell)) used_[unit] ^= digit_bit;
      search(next + 1);
      for (const int unit : units_of(cell)) used_[unit] ^= digit_bit;
    }
  }

  int max_completions_;
  std::vector<int> empty_cells_;
  std::array<unsigned, 27> used_{};
  int completions_ = 0;
  int nodes_ = 0;
};

bool is_in_conflict(const Grid& grid, int cell) {
  if (at(grid, cell) == 0) return false;
  for (int other = 0; other < 81; ++other) {
    if (other == cell || at(grid, other) != at(grid, cell)) continue;
    for (int i = 0; i < 3; ++i) {
      if (units_of(other)[i] == units_of(cell)[i]) return true;
    }
  }
  return false;
}

bool has_conflict(const Grid& grid) {
  for (int cell = 0; cell < 81; ++cell) {
    if (is_in_conflict(grid, cell)) return true;
  }
  return false;
}

// Each exchange leaves the other two kinds of unit with the digits they had.
void plant_conflict(Grid& grid, const std::string& kind, Random& random) {
  // Rows 0 and 1 of this order share a band, and row 3 lies in another. Likewise the columns.
  const std::vector<int> rows = random.block_permutation(3);
  const std::vector<int> columns = random.block_permutation(3);
  int& digit = grid[rows[0]][columns[0]];
  if (kind == "row-conflict") std::swap(digit, grid[rows[1]][columns[0]]);
  if (kind == "column-conflict") std::swap(digit, grid[rows[0]][columns[1]]);
  if (kind == "box-conflict") std::swap(grid[rows[0]], grid[rows[3]]);
}

// Cells in conflict stay, so the erased digits can always be written back.
void erase_down_to(Grid& grid, int clues, Random& random) {
  int remaining = 81;
  for (const int cell : random.permutation(81)) {
    if (remaining == clues) return;
    if (is_in_conflict(grid, cell)) continue;
    at(grid, cell) = 0;
    --remaining;
  }
}

void overwrite_one_clue(Grid& grid, Random& random) {
  int cell = random.below(81);
  while (at(grid, cell) == 0) cell = random.below(81);
  at(grid, cell) = random.between(1, 9);
}

void crowd(Grid& grid, Random& random) {
  const int way = random.below(3);
  const int kept_third = random.below(3);
  const std::vector<int> digit_order = random.permutation(9);
  std::vector<int> kept;
  for (int cell = 0; cell < 81; ++cell) {
    const std::array places = {cell / 9, cell % 9, digit_order[at(grid, cell) - 1]};
    if (places[way] / 3 == kept_third) {
      kept.push_back(cell);
    } else {
      at(grid, cell) = 0;
    }
  }
  random.shuffle(kept);
  for (std::size_t i = kFewestClues; i < kept.size(); ++i) at(grid, kept[i]) = 0;
}

Grid propose(const std::string& kind, int clues, Random& random) {
  Grid grid = random.block_latin_square(3);
  if (kind == "crowded") {
    crowd(grid, random);
    return grid;
  }
  if (kind.starts_with("dense")) {
    if (kind == "dense-conflict") overwrite_one_clue(grid, random);
    erase_down_to(grid, random.between(78, 81), random);
    return grid;
  }
  if (kind.ends_with("-conflict")) plant_conflict(grid, kind, random);
  erase_down_to(grid, clues, random);
  if (kind == "unsolvable") overwrite_one_clue(grid, random);
  return grid;
}

bool is_good_test(const Grid& grid, const std::string& kind) {
  if (has_conflict(grid) != kind.ends_with("-conflict")) return false;
  if (kind == "crowded") return true;
  const Survey survey(grid, kind == "unsolvable" ? 0 : kMaxCompletions);
  if (survey.gave_up()) return false;
  if (kind == "solvable") return survey.completions() >= 2;
  if (kind == "unsolvable") return survey.nodes() >= kMinUnsolvableNodes;
  return true;
}

// A crowded grid costs a slow program its whole time limit, and hides any wrong answer that it
// would give. So it ends each run of 48 seeds, just after one conflict of each sort.
std::string choose_kind(const judgekit::Options& options, Random& random) {
  std::vector<std::string> kinds = {"solvable",        "unsolvable",   "row-conflict",
                                    "column-conflict", "box-conflict", "dense",
                                    "dense-conflict"};
  // Most other kinds have the answer -1, so solvable puzzles get most of the draws.
  std::string kind = random.below(2) == 0 ? "solvable" : random.pick(kinds);

  constexpr std::uint64_t kRun = 48;
  const std::vector<std::string> ending = {"solvable",        "unsolvable",   "box-conflict",
                                           "column-conflict", "row-conflict", "crowded"};
  const std::uint64_t seeds_left = kRun - options.seed() % kRun;
  if (seeds_left <= ending.size()) kind = ending[ending.size() - seeds_left];

  kinds.emplace_back("crowded");
  return options.choice("--kind", kinds, kind);
}

}  // namespace

int main(int argc, char** argv) {
  const judgekit::Options options(argc, argv, {"--seed", "--clues", "--kind"});
  Random random(options.seed());
  const int clues = options.integer("--clues", kFewestClues, 50, random.between(30, 45));
  const std::string kind = choose_kind(options, random);

  for (int attempt = 0; attempt < kMaxAttempts; ++attempt) {
    const Grid grid = propose(kind, clues, random);
    if (is_good_test(grid, kind)) {
      judgekit::print(grid);
      return 0;
    }
  }
  judgekit::fail("found no " + kind + " puzzle with " + std::to_string(clues) + " clues");
}
