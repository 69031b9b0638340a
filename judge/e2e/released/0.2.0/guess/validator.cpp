// Exits with 0 only if the input is exactly as the statement says.
#include "judgekit.h"

constexpr int kMaxCount = {{max_n}};
constexpr int kMaxValue = {{max_value}};

int main() {
  judgekit::Reader input;
  const int count = input.integer("n", 1, kMaxCount);
  input.end_of_line();
  input.integers("number", count, 1, kMaxValue);
  input.end_of_file();
}
