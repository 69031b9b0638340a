// Wrong: adds the band to the stack without scaling it, so different boxes share a number.
#include <iostream>

namespace {

bool read_and_check_grid() {
  bool in_row[9][10] = {};
  bool in_column[9][10] = {};
  bool in_box[9][10] = {};

  for (int row = 0; row < 9; ++row) {
    for (int column = 0; column < 9; ++column) {
      int value = 0;
      std::cin >> value;
      if (value < 1 || value > 9) return false;

      const int box = row / 3 + column / 3;
      if (in_row[row][value] || in_column[column][value] || in_box[box][value]) return false;
      in_row[row][value] = in_column[column][value] = in_box[box][value] = true;
    }
  }
  return true;
}

}  // namespace

int main() {
  std::cout << (read_and_check_grid() ? "YES" : "NO") << '\n';
}
