#include <iostream>

int main() {
  int count = 0;
  std::cin >> count;
  long long sum = 0;
  for (long long number = 0; count-- > 0 && std::cin >> number;) sum += number;
  std::cout << sum << '\n';
}
