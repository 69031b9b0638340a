// Wrong: the sum does not fit in 32 bits.
#include <iostream>

int main() {
  unsigned sum = 0;
  unsigned number = 0;
  for (std::cin >> number; std::cin >> number;) sum += number;
  std::cout << sum << '\n';
}
