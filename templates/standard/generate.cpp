// Prints one input. The same arguments always give the same one.
#include "judgekit.h"

int main(int argc, char** argv) {
  const judgekit::Options options(argc, argv, {"--count", "--seed"});
  judgekit::Random random(options.seed());
  std::vector<int> numbers(options.integer("--count", 1, 1000, 10));
  for (int& number : numbers) number = random.between(1, 1'000'000'000);
  std::cout << numbers.size() << '\n';
  judgekit::print({numbers});
}
