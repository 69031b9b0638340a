#include <algorithm>
#include <iostream>

int main() {
  int largest = 0;
  int number = 0;
  for (std::cin >> number; std::cin >> number;) largest = std::max(largest, number);
  std::cout << largest + 1 << '\n';
}
