// Prints one input. The same arguments always give the same one.
#include "judgekit.h"

constexpr int kMaxCount = {{max_n}};
constexpr int kMaxValue = {{max_value}};

int main(int argc, char** argv) {
  const judgekit::Options options(argc, argv, {"--count", "--seed"});
  judgekit::Random random(options.seed());
  std::vector<int> numbers(options.integer("--count", 1, kMaxCount, 10));
  for (int& number : numbers) {
    const bool is_extreme = random.below(10) == 0;  // so that the tests reach the bounds
    number = is_extreme ? random.pick<int>({1, kMaxValue}) : random.between(1, kMaxValue);
  }
  std::cout << numbers.size() << '\n';
  judgekit::print({numbers});
}
