#include <iostream>

#include "box.h"

int main() {
  for (int row = 0, column = 0; std::cin >> row >> column;) {
    std::cout << box_of(row, column) << '\n';
  }
}
