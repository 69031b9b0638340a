#include <iostream>

int main() {
  int count = 0;
  std::cin >> count;
  for (long long sum = 0, number = 0; count-- > 0 && std::cin >> number;) {
    std::cout << (sum += number) << std::endl;
  }
}
