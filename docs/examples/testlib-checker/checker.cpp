// Called as: checker INPUT OUTPUT ANSWER. It speaks testlib's protocol without needing testlib.h.
#include <fstream>
#include <iostream>
#include <string>

enum Reply { kAccepted = 0, kWrong = 1, kCheckerFailed = 3, kPoints = 7 };

int reply(Reply code, const char* message) {
  std::cerr << message << '\n';
  return code;
}

int main(int count, char** paths) {
  long long n = 0;
  if (count < 4 || !(std::ifstream(paths[1]) >> n)) return reply(kCheckerFailed, "FAIL no input");

  std::ifstream output(paths[2]);
  long long a = 0;
  long long b = 0;
  std::string surplus;
  if (!(output >> a >> b) || output >> surplus) return reply(kWrong, "expected two integers");
  if (a < 1 || n % a != 0 || n / a != b) return reply(kWrong, "their product is not N");
  if (a == 1 || b == 1) return reply(kPoints, "points 0.25 one of the factors is 1");
  return reply(kAccepted, "ok");
}
