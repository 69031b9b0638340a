#include <cstdio>

int main() {
  long long total = 0;
  for (long long number = 0; std::scanf("%lld", &number) == 1 && number != 0;) {
    total += number;
    std::printf("%lld\n", total);
  }
}
