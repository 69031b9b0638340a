// Wrong: the sum does not fit in 32 bits.
#include "total.h"

long long total(const std::vector<int>& numbers) {
  unsigned sum = 0;
  for (const int number : numbers) sum += number;
  return sum;
}
