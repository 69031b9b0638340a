// It is built with each submission, and calls its function.
#include <iostream>

#include "total.h"

int main() {
  int count = 0;
  std::cin >> count;
  std::vector<int> numbers(count);
  for (int& number : numbers) std::cin >> number;
  std::cout << total(numbers) << '\n';
}
