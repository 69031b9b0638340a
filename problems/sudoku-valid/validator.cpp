// Accepts 9 lines of 9 integers from 0 to 99.
#include "judgekit.h"

int main() {
  judgekit::Reader input;
  input.grid(9, 9, 0, 99);
  input.end_of_file();
}
