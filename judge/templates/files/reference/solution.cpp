#include <fstream>

int main() {
  std::ifstream input("sum.in");
  int count = 0;
  input >> count;
  long long sum = 0;
  for (long long number = 0; count-- > 0 && input >> number;) sum += number;
  std::ofstream("sum.out") << sum << '\n';
}
