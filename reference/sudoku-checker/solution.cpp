// The question is only whether a value repeats, not whether the puzzle can be finished. So one
// pass that remembers the values seen in each row, column and box is enough: O(N^4) in all.
#include <iostream>
#include <vector>

namespace {

bool read_and_check_grid() {
  int size = 0;
  std::cin >> size;
  const int side = size * size;

  // Values reach N*N, not N, so each unit needs N*N + 1 slots.
  const std::vector<bool> nothing_seen(side + 1, false);
  std::vector<std::vector<bool>> in_row(side, nothing_seen);
  std::vector<std::vector<bool>> in_column(side, nothing_seen);
  std::vector<std::vector<bool>> in_box(side, nothing_seen);

  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      int value = 0;
      std::cin >> value;
      if (value == 0) continue;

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
