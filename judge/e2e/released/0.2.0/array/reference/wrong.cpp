// Wrong: the sum does not fit in 32 bits.
#include <iostream>

int main() {
  int count = 0;
  std::cin >> count;
  unsigned sum = 0;
  for (unsigned number = 0; count-- > 0 && std::cin >> number;) sum += number;
  std::cout << sum << '\n';
}
