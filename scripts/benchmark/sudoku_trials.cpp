// Tries the target-sudoku reference on many grids, in one process.
//
//   sudoku_trials agree SEED GRIDS    prints how many agree with plain enumeration, and how many
//                                     have a completion
//   sudoku_trials climb SEED CLIMBS   prints for each climb the guesses, the score and the grid
#include <cstdlib>
#include <string>
#include <vector>

#include "../../judge/kit/judgekit.h"

#define main reference_main
#include "../../reference/target-sudoku/solution.cpp"  // NOLINT(bugprone-suspicious-include)
#undef main

namespace {

using judgekit::Random;

constexpr int kFewestClues = 24;

bool fits(const Clues& clues, int cell, int digit) {
  const int row = cell / 9;
  const int column = cell % 9;
  for (int i = 0; i < 9; ++i) {
    const int in_box = 9 * (row / 3 * 3 + i / 3) + column / 3 * 3 + i % 3;
    for (const int other : {9 * row + i, 9 * i + column, in_box}) {
      if (other != cell && clues[other] == digit) return false;
    }
  }
  return true;
}

bool has_conflict(const Clues& clues) {
  for (int cell = 0; cell < 81; ++cell) {
    if (clues[cell] != 0 && !fits(clues, cell, clues[cell])) return true;
  }
  return false;
}

// Shares nothing with the reference: it has no bound, and uses the statement's weights.
int enumerate(Clues& clues) {
  int chosen = -1;
  int fewest = 10;
  int score = 0;
  for (int cell = 0; cell < 81 && fewest > 1; ++cell) {
    score += clues[cell] * (10 - std::max(std::abs(cell / 9 - 4), std::abs(cell % 9 - 4)));
    if (clues[cell] != 0) continue;
    int count = 0;
    for (int digit = 1; digit <= 9; ++digit) count += fits(clues, cell, digit) ? 1 : 0;
    if (count < fewest) {
      fewest = count;
      chosen = cell;
    }
  }
  if (chosen < 0) return score;
  int best = -1;
  for (int digit = 1; digit <= 9; ++digit) {
    if (!fits(clues, chosen, digit)) continue;
    clues[chosen] = digit;
    best = std::max(best, enumerate(clues));
  }
  clues[chosen] = 0;
  return best;
}

// The clues come from one solved grid, and lie among the first `room` cells.
Clues draw_puzzle(Random& random, int count, int room) {
  const judgekit::Grid solved = random.block_latin_square(3);
  const std::vector<int> cells = random.permutation(room);
  Clues clues{};
  for (const int cell : std::span(cells).first(count)) clues[cell] = solved[cell / 9][cell % 9];
  return clues;
}

int draw_clue(const Clues& clues, Random& random) {
  while (true) {
    const int cell = random.below(81);
    if (clues[cell] != 0) return cell;
  }
}

// Changes a clue, moves it, or exchanges two digits throughout. The number of clues stays.
Clues mutate(Clues clues, Random& random) {
  const int cell = draw_clue(clues, random);
  const int digit = random.between(1, 9);
  const int kind = random.below(8);
  if (kind == 0) {
    const int old = clues[cell];
    for (int& clue : clues) {
      if (clue == old || clue == digit) clue = old + digit - clue;
    }
    return clues;
  }
  if (kind <= 4) clues[cell] = digit;
  if (kind >= 3) std::swap(clues[cell], clues[random.below(81)]);
  return clues;
}

void agree(Random& random, int grids) {
  int agreed = 0;
  int solvable = 0;
  for (int i = 0; i < grids; ++i) {
    Clues clues = draw_puzzle(random, random.between(26, 40), 81);
    if (i % 3 == 0) clues = mutate(clues, random);
    const int expected = has_conflict(clues) ? -1 : enumerate(clues);
    if (Search(clues).best_score() == expected) ++agreed;
    if (expected != -1) ++solvable;
  }
  std::cout << agreed << ' ' << solvable << '\n';
}

// Takes slightly easier grids too, to get off small peaks. The budget counts guesses and not
// seconds, so a seed gives the same grid everywhere.
void climb(Random& random, bool must_be_unsolvable) {
  constexpr int kSteps = 10'000;
  constexpr int kGuessBudget = 2'000'000;
  Clues current = draw_puzzle(random, kFewestClues, random.pick<int>({27, 45, 81}));
  Clues worst = current;
  int current_guesses = 0;
  int worst_guesses = 0;
  for (int step = 0, spent = 0; step < kSteps && spent < kGuessBudget; ++step) {
    const Clues next = mutate(current, random);
    if (has_conflict(next)) continue;
    const Search search(next);
    spent += search.guesses();
    const bool counts = !must_be_unsolvable || search.best_score() == -1;
    const int guesses = counts ? search.guesses() : 0;
    if (10 * guesses < 9 * current_guesses) continue;
    current = next;
    current_guesses = guesses;
    if (guesses > worst_guesses) {
      worst = next;
      worst_guesses = guesses;
    }
  }
  std::cout << worst_guesses << ' ' << Search(worst).best_score() << ' ';
  for (const int clue : worst) std::cout << clue;
  std::cout << std::endl;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 4) judgekit::fail("usage: sudoku_trials agree|climb SEED COUNT");
  Random random(std::stoull(argv[2]));
  const int count = std::stoi(argv[3]);
  if (std::string(argv[1]) == "agree") {
    agree(random, count);
  } else {
    for (int i = 0; i < count; ++i) climb(random, i % 2 == 1);
  }
}
