// Wrong: it looks at the first number only.
#include <iostream>

int main() {
  int count = 0;
  int first = 0;
  std::cin >> count >> first;
  std::cout << first + 1 << '\n';
}
