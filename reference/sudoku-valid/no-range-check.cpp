// Wrong: nine different numbers that sum to 45 need not be 1..9 once 0 is allowed.
#include <iostream>
#include <numeric>
#include <set>

int main() {
  std::set<int> units[27];
  for (int row = 0; row < 9; ++row) {
    for (int column = 0; column < 9; ++column) {
      int value = 0;
      std::cin >> value;
      units[row].insert(value);
      units[9 + column].insert(value);
      units[18 + row / 3 * 3 + column / 3].insert(value);
    }
  }
  bool valid = true;
  for (const std::set<int>& unit : units) {
    if (unit.size() != 9 || std::accumulate(unit.begin(), unit.end(), 0) != 45) valid = false;
  }
  std::cout << (valid ? "YES" : "NO") << '\n';
}
