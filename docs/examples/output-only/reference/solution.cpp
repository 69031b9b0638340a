// Writes the answers for `judge regen`. Contestants hand in only their outputs.
#include <iostream>
#include <vector>

int main() {
  std::size_t n = 0;
  std::cin >> n;
  std::vector<bool> is_composite(n + 1);
  int primes = 0;
  for (std::size_t i = 2; i <= n; ++i) {
    if (is_composite[i]) continue;
    ++primes;
    for (std::size_t multiple = i * i; multiple <= n; multiple += i) is_composite[multiple] = true;
  }
  std::cout << primes << '\n';
}
