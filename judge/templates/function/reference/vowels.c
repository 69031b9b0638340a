#include <string.h>

int count_vowels(const char* text) {
  int count = 0;
  for (int i = 0; text[i] != '\0'; i++) {
    if (strchr("aeiouAEIOU", text[i]) != NULL) count++;
  }
  return count;
}
