#include <iostream>

int main() {
  long long total = 0;
  for (long long number = 0; std::cin >> number && number != 0;) {
    total += number;
    std::cout << total << std::endl;
  }
}
