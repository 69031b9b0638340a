// Prints a partly filled grid with at most one repeat.
//
//   --seed N
//   --size N       the side of a box, from 1 to kMaxSize
//   --fill P       the percentage of cells to fill, from 0 to 100
//   --repeat none  the answer is CORRECT
//            row   one row repeats a value, and nothing else does; likewise column and box
//            last-row  the same, with the largest value in the last cell; likewise last-column and
//                      last-box
//            none-scattered  the answer is CORRECT, though the grid can seldom be finished
//
// The seed chooses whatever is not given. It favours the extremes, and size 4, the smallest whose
// values outgrow a table made for the familiar puzzle.
#include <algorithm>
#include <array>
#include <iostream>
#include <string>
#include <vector>

#include "judgekit.h"

namespace {

using judgekit::Grid;
using judgekit::Random;

constexpr int kMaxSize = {{max_n}};

struct Cell {
  int row;
  int column;
};

// The kinds of unit that hold both cells.
std::vector<std::string> shared_units(Cell a, Cell b, int size) {
  std::vector<std::string> units;
  if (a.row == b.row) units.emplace_back("row");
  if (a.column == b.column) units.emplace_back("column");
  if (a.row / size == b.row / size && a.column / size == b.column / size) units.emplace_back("box");
  return units;
}

std::vector<Cell> all_cells(int size) {
  std::vector<Cell> cells;
  for (int row = 0; row < size * size; ++row) {
    for (int column = 0; column < size * size; ++column) cells.push_back({row, column});
  }
  return cells;
}

void plant_repeat(Grid& grid, int size, const std::string& repeat, Random& random) {
  const bool is_last = repeat.starts_with("last-");
  const std::string unit = is_last ? repeat.substr(repeat.find('-') + 1) : repeat;
  const std::vector<Cell> cells = all_cells(size);
  const Cell first = is_last ? cells.back() : random.pick(cells);
  std::vector<Cell> partners;
  for (const Cell cell : cells) {
    if (shared_units(first, cell, size) == std::vector{unit}) partners.push_back(cell);
  }
  const Cell second = random.pick(partners);
  const int value = is_last ? size * size : random.between(1, size * size);

  // Clear the value from the units of both cells, so that the planted repeat is the only one.
  for (const Cell planted : {first, second}) {
    for (const Cell cell : cells) {
      int& held = grid[cell.row][cell.column];
      if (held == value && !shared_units(planted, cell, size).empty()) held = 0;
    }
  }
  grid[first.row][first.column] = value;
  grid[second.row][second.column] = value;
}

// Draws the value of each filled cell afresh, and empties the cell if that would be a repeat.
void scatter(Grid& grid, int size, Random& random) {
  const int side = size * size;
  Grid used(3 * side, std::vector<int>(side + 1));
  for (const auto [row, column] : all_cells(size)) {
    int& held = grid[row][column];
    if (held == 0) continue;
    held = random.between(1, side);
    const std::array units = {row, side + column, 2 * side + row / size * size + column / size};
    if (std::ranges::any_of(units, [&](int unit) { return used[unit][held] != 0; })) held = 0;
    for (const int unit : units) used[unit][held] = 1;
  }
}

}  // namespace

int main(int argc, char** argv) {
  const judgekit::Options options(argc, argv, {"--seed", "--size", "--fill", "--repeat"});
  Random random(options.seed());
  const std::vector<int> sizes = {1, 2, 2, 3, 3, 4, 4, 4, 4, 5, 6, 7, 8, 9, kMaxSize, kMaxSize};
  const int size = options.integer("--size", 1, kMaxSize, random.pick(sizes));
  const int fill =
      options.integer("--fill", 0, 100, random.pick<int>({0, 5, 30, 60, 90, 100, 100}));
  std::vector<std::string> repeats = {"none", "none-scattered"};
  if (size > 1)
    repeats.insert(repeats.end(), {"row", "column", "box", "last-row", "last-column", "last-box"});
  // A false alarm shows only on a correct grid, so those get about half of the draws.
  std::vector<std::string> draws = repeats;
  draws.insert(draws.end(), 3, "none");
  const std::string repeat = options.choice("--repeat", repeats, random.pick(draws));

  Grid grid = random.block_latin_square(size);
  std::vector<Cell> emptied = all_cells(size);
  random.shuffle(emptied);
  emptied.resize(emptied.size() * (100 - fill) / 100);
  for (const Cell cell : emptied) grid[cell.row][cell.column] = 0;
  if (repeat == "none-scattered") scatter(grid, size, random);
  if (!repeat.starts_with("none")) plant_repeat(grid, size, repeat, random);

  std::cout << size << '\n';
  judgekit::print(grid);
}
