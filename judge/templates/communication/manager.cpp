// Called with two pipes for each copy of the submission, from it and to it, and the test on
// standard input. It prints a share of the points from 0 to 1, and a message to standard error.
#include <fstream>
#include <iostream>
#include <string>

namespace {

int finish(double share, const std::string& message) {
  std::cout << share << '\n';
  std::cerr << message << '\n';
  return 0;
}

}  // namespace

int main(int /*argc*/, char** argv) {
  std::ofstream to_first(argv[2]);
  std::ifstream from_first(argv[1]);
  std::ofstream to_second(argv[4]);
  std::ifstream from_second(argv[3]);

  int count = 0;
  std::cin >> count;
  to_first << count << '\n';
  long long sum = 0;
  for (long long number = 0; std::cin >> number; sum += number) {
    to_first << number << (--count > 0 ? ' ' : '\n');
  }
  to_first.close();
  std::string note;
  if (!(from_first >> note) || note.size() > 10) {
    return finish(0, "expected a note of 1 to 10 characters");
  }

  to_second << "0\n" << note << '\n';
  to_second.close();
  if (long long reply = 0; !(from_second >> reply) || reply != sum) {
    return finish(0, "expected the sum " + std::to_string(sum));
  }
  return finish(1, "translate:success");
}
