#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

// One fault in something the user supplied. The message names the cause and the cure.
struct Diagnostic {
  std::string file;
  int line = 0;  // 0 when the fault is not on one line
  std::string message;
};

using Diagnostics = std::vector<Diagnostic>;

std::string to_string(const Diagnostic& diagnostic);

// Bad usage, or a problem or file that cannot be read: the user can put it right.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& message);
  InputError(const std::string& file, const std::string& message);
  explicit InputError(Diagnostics diagnostics);

  const Diagnostics& diagnostics() const { return diagnostics_; }

 private:
  Diagnostics diagnostics_;
};

// An input that is past a stated limit on size.
class TooLarge : public InputError {
 public:
  using InputError::InputError;
};

// The judge or its machine failed. Never the contestant's fault.
class SystemError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

std::string errno_text(int code = errno);

// Throws a SystemError that reads "cannot ACTION: REASON".
[[noreturn]] void throw_system_error(std::string_view action, int code = errno);

}  // namespace judge
