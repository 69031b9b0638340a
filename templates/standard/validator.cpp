// Exits with 0 only if the input is exactly as the statement says.
#include "judgekit.h"

int main() {
  judgekit::Reader input;
  const int count = input.integer("n", 1, 1000);
  input.end_of_line();
  input.integers("number", count, 1, 1'000'000'000);
  input.end_of_file();
}
