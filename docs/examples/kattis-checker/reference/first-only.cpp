#include <iostream>

int main() {
  int seen = 0;
  for (int digit = 0; std::cin >> digit;) seen |= 1 << digit;
  int first = 1;
  while ((seen >> first & 1) != 0) ++first;
  std::cout << first << '\n';
}
