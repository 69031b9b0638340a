// Wrong: gives each unit 15 slots, so from N = 4 large values land in the slots of a later unit.
// The table is flat and has room at the end, so the mistake stays within bounds.
#include <iostream>
#include <vector>

int main() {
  constexpr int kSlots = 15;
  int size = 0;
  std::cin >> size;
  const int side = size * size;

  std::vector<bool> seen(3 * side * kSlots + side + 1, false);
  bool correct = true;
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      int value = 0;
      std::cin >> value;
      if (value == 0) continue;
      const int box = row / size * size + column / size;
      for (const int unit : {row, side + column, 2 * side + box}) {
        if (seen[unit * kSlots + value]) correct = false;
        seen[unit * kSlots + value] = true;
      }
    }
  }
  std::cout << (correct ? "CORRECT" : "INCORRECT") << '\n';
}
