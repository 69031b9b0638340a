#include <numeric>

#include "total.h"

long long total(const std::vector<int>& numbers) {
  return std::accumulate(numbers.begin(), numbers.end(), 0LL);
}
