// Wrong: the range of values is off by one, so a repeat of N*N goes unseen.
#include <iostream>
#include <vector>

namespace {

bool read_and_check_grid() {
  int size = 0;
  std::cin >> size;
  const int side = size * size;

  const std::vector<bool> nothing_seen(side + 1, false);
  std::vector<std::vector<bool>> in_row(side, nothing_seen);
  std::vector<std::vector<bool>> in_column(side, nothing_seen);
  std::vector<std::vector<bool>> in_box(side, nothing_seen);

  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      int value = 0;
      std::cin >> value;
      if (value == 0 || value >= side) continue;

      const int box = row / size * size + column / size;
      if (in_row[row][value] || in_column[column][value] || in_box[box][value]) return false;
      in_row[row][value] = true;
      in_column[column][value] = true;
      in_box[box][value] = true;
    }
  }
  return true;
}

}  // namespace

int main() {
  std::cout << (read_and_check_grid() ? "CORRECT" : "INCORRECT") << '\n';
}
