#include "cli/prompt.h"

#include <termios.h>
#include <unistd.h>

#include <cstdio>

#include "base/interrupt.h"
#include "base/text.h"

namespace judge {

std::string ask(const std::string& question, bool is_secret) {
  constexpr std::size_t kLongest = 4096;
  termios usual = {};
  const bool is_terminal = tcgetattr(STDIN_FILENO, &usual) == 0;
  if (is_terminal) {
    termios asking = usual;
    if (is_secret) asking.c_lflag = (asking.c_lflag & ~ECHO) | ECHONL;
    tcsetattr(STDIN_FILENO, TCSANOW, &asking);
    std::fputs(printable(question).c_str(), stderr);
  }
  std::string line;
  for (char c = 0; line.size() < kLongest && read(STDIN_FILENO, &c, 1) == 1 && c != '\n';)
    line += c;
  if (is_terminal) tcsetattr(STDIN_FILENO, TCSANOW, &usual);
  throw_if_interrupted();
  return std::string(trim(line));
}

}  // namespace judge
