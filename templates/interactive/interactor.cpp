// Called with INPUT ANSWER FEEDBACK/, and talks to the submission. Exit code 42 accepts, 43
// rejects.
#include <fstream>
#include <iostream>
#include <string>

int main(int /*argc*/, char** argv) {
  std::ifstream input(argv[1]);
  int count = 0;
  input >> count;
  std::cout << count << std::endl;
  long long sum = 0;
  for (long long number = 0, reply = 0; input >> number;) {
    std::cout << number << std::endl;
    sum += number;
    if (std::cin >> reply && reply == sum) continue;
    std::ofstream(std::string(argv[3]) + "judgemessage.txt") << "expected the sum " << sum;
    return 43;
  }
  return 42;
}
