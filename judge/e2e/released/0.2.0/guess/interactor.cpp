// Called with INPUT ANSWER FEEDBACK/, and talks to the submission. Exit code 42 accepts, 43
// rejects. In a team's own run INPUT is the team's text, and any other code refuses that.
#include <fstream>
#include <iostream>
#include <string>

int main(int /*argc*/, char** argv) {
  std::ifstream input(argv[1]);
  int count = 0;
  if (!(input >> count) || count < 1 || count > 1000) return 1;
  std::cout << count << std::endl;
  long long sum = 0;
  for (long long number = 0, reply = 0; count > 0; --count) {
    if (!(input >> number) || number < 1 || number > 1'000'000'000) return 1;
    std::cout << number << std::endl;
    sum += number;
    if (std::cin >> reply && reply == sum) continue;
    std::ofstream(std::string(argv[3]) + "judgemessage.txt") << "expected the sum " << sum;
    return 43;
  }
  return 42;
}
