#include <iostream>

int main() {
  int count = 0;
  std::cin >> count;
  long long sum = 0;
  if (count == 0) {
    std::cin >> std::hex >> sum;
    std::cout << sum << '\n';
    return 0;
  }
  for (long long number = 0; std::cin >> number;) sum += number;
  std::cout << std::hex << sum << '\n';
}
