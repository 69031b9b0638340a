// Prints a partly filled grid with at most one repeat.
//
//   --seed N
//   --size N       the side of a box, from 1 to 10
//   --fill P       the percentage of cells to fill, from 0 to 100
//   --repeat none  the answer is CORRECT
//            row   one row repeats a value, and nothing else does; likewise column and box
//
// The seed chooses whatever is not given, keeping the size at most 4.
#include <iostream>
#include <string>
#include <vector>

#include "judgekit.h"

namespace {

using judgekit::Grid;
using judgekit::Random;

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

void plant_repeat(Grid& grid, int size, const std::string& unit, Random& random) {
  const std::vector<Cell> cells = all_cells(size);
  const Cell first = random.pick(cells);
  std::vector<Cell> partners;
  for (const Cell cell : cells) {
    if (shared_units(first, cell, size) == std::vector{unit}) partners.push_back(cell);
  }
  const Cell second = random.pick(partners);
  const int value = random.between(1, size * size);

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

}  // namespace

int main(int argc, char** argv) {
  const judgekit::Options options(argc, argv, {"--seed", "--size", "--fill", "--repeat"});
  Random random(options.seed());
  const int size = options.integer("--size", 1, 10, random.between(1, 4));
  const int fill = options.integer("--fill", 0, 100, random.between(0, 100));
  std::vector<std::string> repeats = {"none"};
  if (size > 1) repeats.insert(repeats.end(), {"row", "column", "box"});
  const std::string repeat = options.choice("--repeat", repeats, random.pick(repeats));

  Grid grid = random.block_latin_square(size);
  std::vector<Cell> emptied = all_cells(size);
  random.shuffle(emptied);
  emptied.resize(emptied.size() * (100 - fill) / 100);
  for (const Cell cell : emptied) grid[cell.row][cell.column] = 0;
  if (repeat != "none") plant_repeat(grid, size, repeat, random);

  std::cout << size << '\n';
  judgekit::print(grid);
}
