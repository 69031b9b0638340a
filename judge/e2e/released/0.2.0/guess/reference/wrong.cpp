// Wrong: it sends each number back, and keeps no total.
#include <iostream>

int main() {
  int number = 0;
  for (std::cin >> number; std::cin >> number;) std::cout << number << std::endl;
}
