#include <iostream>

int main() {
  long long n = 0;
  std::cin >> n;
  long long factor = 2;
  while (n % factor != 0) ++factor;
  std::cout << factor << ' ' << n / factor << '\n';
}
