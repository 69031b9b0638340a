// Called as: interactor INPUT OUTPUT ANSWER. What it writes to OUTPUT goes to the checker, if any.
#include <fstream>
#include <iostream>

int main(int count, char** paths) {
  if (count < 3) return 3;
  std::ifstream input(paths[1]);
  long long total = 0;
  for (long long number = 0, reply = 0; input >> number;) {
    total += number;
    std::cout << number << std::endl;
    if (!(std::cin >> reply) || reply != total) {
      std::cerr << "wrong answer the total is " << total << '\n';
      return 1;
    }
  }
  std::cout << 0 << std::endl;
}
