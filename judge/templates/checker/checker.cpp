// Called with INPUT OUTPUT ANSWER. Exit code 0 accepts the output, and 1 rejects it.
#include <fstream>
#include <iostream>
#include <string>

int main(int /*argc*/, char** argv) {
  std::ifstream input(argv[1]);
  std::ifstream output(argv[2]);
  long long given = 0;
  if (std::string rest; !(output >> given) || output >> rest || given > 2'000'000'000) {
    std::cerr << "expected one integer, of at most 2000000000\n";
    return 1;
  }
  long long number = 0;
  for (input >> number; input >> number;) {
    if (given > number) continue;
    std::cerr << given << " is not larger than " << number << '\n';
    return 1;
  }
}
