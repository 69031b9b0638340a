#include <stdio.h>

int main(void) {
  int width, height;
  if (scanf("%d %d", &width, &height) != 2) return 1;
  printf("%d\n", width * height);
  return 0;
}
