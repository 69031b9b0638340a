#include "base/error.h"

#include <fmt/format.h>

#include <system_error>

namespace judge {
namespace {

std::string one_per_line(const Diagnostics& diagnostics) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) {
    if (!text.empty()) text += '\n';
    text += to_string(diagnostic);
  }
  return text;
}

}  // namespace

std::string to_string(const Diagnostic& diagnostic) {
  const auto& [file, line, message] = diagnostic;
  if (file.empty()) return message;
  if (line == 0) return fmt::format("{}: {}", file, message);
  return fmt::format("{}:{}: {}", file, line, message);
}

InputError::InputError(const std::string& message) : InputError("", message) {}

InputError::InputError(const std::string& file, const std::string& message)
    : InputError(Diagnostics{Diagnostic{file, 0, message}}) {}

InputError::InputError(Diagnostics diagnostics)
    : std::runtime_error(one_per_line(diagnostics)), diagnostics_(std::move(diagnostics)) {}

std::string errno_text(int code) {
  return std::generic_category().message(code);
}

void throw_system_error(std::string_view action, int code) {
  std::string_view cure;
  if (code == ENOSPC || code == EDQUOT) cure = "; free some space on that disk";
  if (code == EACCES || code == EROFS) cure = "; check the permissions of its folder";
  throw SystemError(fmt::format("cannot {}: {}{}", action, errno_text(code), cure));
}

}  // namespace judge
