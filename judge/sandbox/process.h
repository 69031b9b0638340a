#pragma once

#include <optional>

#include "base/blob.h"
#include "base/text.h"

// Unconfined child processes: only the judge's own helpers and installed toolchains.
namespace judge {

class Process {
 public:
  // A descriptor of -1 stands for /dev/null. Throws SystemError.
  Process(const Path& program, const Strings& arguments, int input, int output);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();  // waits, unless detached

  int wait();  // the exit code, or -1 after a signal
  void detach() { id_ = -1; }

 private:
  pid_t id_ = -1;
};

// What the program prints, if it starts and exits with 0.
std::optional<std::string> capture_output(const Path& program, const Strings& arguments);

}  // namespace judge
