#include <iostream>
#include <string>

int main() {
  int low = 1;
  int high = 1000;
  std::string reply;
  while (reply != "correct" && std::cin) {
    const int guess = (low + high) / 2;
    std::cout << guess << std::endl;  // endl flushes, which the interactor needs
    std::cin >> reply;
    if (reply == "higher") low = guess + 1;
    if (reply == "lower") high = guess - 1;
  }
}
