// Accepts 9 lines of 9 integers from 0 to kMaxValue.
#include "judgekit.h"

constexpr int kMaxValue = {{max_value}};

int main() {
  judgekit::Reader input;
  input.grid(9, 9, 0, kMaxValue);
  input.end_of_file();
}
