// Called as: interactor INPUT ANSWER FEEDBACK_FOLDER/. It reads what the submission prints.
#include <fstream>
#include <iostream>
#include <string>

constexpr int kAccepted = 42;
constexpr int kWrong = 43;

int main(int count, char** paths) {
  int secret = 0;
  if (count < 4 || !(std::ifstream(paths[1]) >> secret) || secret < 1 || secret > 1000) return 1;
  std::ofstream message(std::string(paths[3]) + "judgemessage.txt");

  int guess = 0;
  for (int tries = 1; tries <= 10 && std::cin >> guess; ++tries) {
    if (guess == secret) {
      std::cout << "correct" << std::endl;
      return kAccepted;
    }
    std::cout << (guess < secret ? "higher" : "lower") << std::endl;
  }
  message << "the number was not found in ten guesses\n";
  return kWrong;
}
