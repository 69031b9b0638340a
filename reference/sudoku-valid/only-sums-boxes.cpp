// Wrong: takes a box to be valid when it sums to 45, which repeated digits can do as well.
#include <iostream>
#include <set>

int main() {
  std::set<int> rows[9];
  std::set<int> columns[9];
  int box_sums[9] = {};
  bool valid = true;
  for (int row = 0; row < 9; ++row) {
    for (int column = 0; column < 9; ++column) {
      int value = 0;
      std::cin >> value;
      if (value < 1 || value > 9) valid = false;
      rows[row].insert(value);
      columns[column].insert(value);
      box_sums[row / 3 * 3 + column / 3] += value;
    }
  }
  for (int i = 0; i < 9; ++i) {
    if (rows[i].size() != 9 || columns[i].size() != 9 || box_sums[i] != 45) valid = false;
  }
  std::cout << (valid ? "YES" : "NO") << '\n';
}
