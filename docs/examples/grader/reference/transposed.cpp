#include "box.h"

int box_of(int row, int column) {
  return column / 3 * 3 + row / 3;
}
