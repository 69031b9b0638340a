// Wrong: leaves the range check to the boxes, then skips the middle three of them.
#include <iostream>
#include <set>

int main() {
  std::set<int> rows[9];
  std::set<int> columns[9];
  std::set<int> boxes[9];
  for (int row = 0; row < 9; ++row) {
    for (int column = 0; column < 9; ++column) {
      int value = 0;
      std::cin >> value;
      rows[row].insert(value);
      columns[column].insert(value);
      boxes[row / 3 * 3 + column / 3].insert(value);
    }
  }
  bool valid = true;
  for (int i = 0; i < 9; ++i) {
    if (rows[i].size() != 9 || columns[i].size() != 9) valid = false;
  }
  const std::set<int> digits = {1, 2, 3, 4, 5, 6, 7, 8, 9};
  for (const int box : {0, 1, 2, 6, 7, 8}) {
    if (boxes[box] != digits) valid = false;
  }
  std::cout << (valid ? "YES" : "NO") << '\n';
}
