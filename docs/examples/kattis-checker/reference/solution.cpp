#include <iostream>
#include <set>

int main() {
  std::set<int> missing = {1, 2, 3, 4, 5, 6, 7, 8, 9};
  for (int digit = 0; std::cin >> digit;) missing.erase(digit);
  for (const int digit : missing) std::cout << digit << '\n';
}
