// Called after each pass with INPUT ANSWER FEEDBACK/, and the output on standard input. Exit code
// 42 accepts, 43 rejects. FEEDBACK/ is kept between passes, and nextpass.in there asks for another.
#include <fstream>
#include <iostream>
#include <string>

int main(int /*argc*/, char** argv) {
  std::ifstream input(argv[1]);
  const std::string feedback = argv[3];
  const auto reject = [&](const std::string& why) {
    std::ofstream(feedback + "judgemessage.txt") << why;
    return 43;
  };
  std::string printed;
  if (std::string rest; !(std::cin >> printed) || std::cin >> rest) {
    return reject("expected one word");
  }
  int count = 0;
  input >> count;
  if (count == 0) {
    std::string sum;
    std::ifstream(feedback + "sum.txt") >> sum;
    return printed == sum ? 42 : reject("expected the sum " + sum);
  }
  if (printed.size() > 10) return reject("the note has more than 10 characters");
  long long sum = 0;
  for (long long number = 0; input >> number;) sum += number;
  std::ofstream(feedback + "sum.txt") << sum;
  std::ofstream(feedback + "nextpass.in") << "0\n" << printed << '\n';
  return 42;
}
