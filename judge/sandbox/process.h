#pragma once

#include <memory>
#include <optional>

#include "base/files.h"
#include "base/text.h"

// Unconfined child processes: only the judge's own helpers and installed toolchains.
namespace judge {

class Process {
 public:
  // A descriptor of -1 stands for /dev/null. Throws SystemError.
  Process(const Path& program, const Strings& arguments, int input, int output);
  ~Process();  // waits, unless detached

  int wait();  // the exit code, or -1 after a signal
  bool has_ended();
  void kill();  // and waits
  void detach();

 private:
  struct Child;  // keeps Asio, which is slow to compile, out of headers
  std::unique_ptr<Child> child_;
};

// What the program prints, if it starts and exits with 0.
std::optional<std::string> capture_output(const Path& program, const Strings& arguments);

// Every program of this name in the preferred folders and then on PATH, but never one in the
// current folder, which may be a student's. An absolute name stands for itself.
Paths find_programs(const std::string& name, const Paths& preferred = {});

}  // namespace judge
