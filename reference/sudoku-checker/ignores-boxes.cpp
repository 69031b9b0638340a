// Wrong: checks the rows and the columns, and forgets the boxes.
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

  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      int value = 0;
      std::cin >> value;
      if (value == 0) continue;

      if (in_row[row][value] || in_column[column][value]) return false;
      in_row[row][value] = true;
      in_column[column][value] = true;
    }
  }
  return true;
}

}  // namespace

int main() {
  std::cout << (read_and_check_grid() ? "CORRECT" : "INCORRECT") << '\n';
}
