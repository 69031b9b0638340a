class Solution {
  static int count_vowels(String text) {
    int count = 0;
    for (char letter : text.toCharArray()) {
      if ("aeiouAEIOU".indexOf(letter) >= 0) count++;
    }
    return count;
  }
}
