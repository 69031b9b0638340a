#include <iostream>

int main() {
  int width, height;
  std::cin >> width >> height;
  std::cout << width * height << '\n';
}
