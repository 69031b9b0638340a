#include "cli/output.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>

#include "base/text.h"
#include "report/style.h"

namespace judge {
namespace {

constexpr std::size_t kMostShown = 50;

void print_labelled(const std::string& label, const std::string& message) {
  // A progress line may be in the way.
  const char* wipe = is_terminal(STDERR_FILENO) ? "\r\x1b[K" : "";
  std::fputs(fmt::format("{}{} {}\n", wipe, label, printable(trim(message))).c_str(), stderr);
}

void print_each(const std::string& label, const Diagnostics& diagnostics) {
  for (std::size_t i = 0; i < std::min(diagnostics.size(), kMostShown); ++i) {
    print_labelled(label, to_string(diagnostics[i]));
  }
  if (diagnostics.size() > kMostShown) {
    print_labelled(label, fmt::format("and {} more", diagnostics.size() - kMostShown));
  }
}

}  // namespace

void print_result(const std::string& text) {
  const bool written = std::fwrite(text.data(), 1, text.size(), stdout) == text.size();
  // A reader such as `head` that has seen enough is no failure.
  if ((!written || std::fflush(stdout) != 0) && errno != EPIPE) {
    throw_system_error("write the result");
  }
}

void print_warning(const std::string& message) {
  print_warnings({{"", 0, message}});
}

void print_warnings(const Diagnostics& warnings) {
  print_each(Style::for_stream(STDERR_FILENO).notice("warning:"), warnings);
}

void print_error(const std::exception& error) {
  const std::string label = Style::for_stream(STDERR_FILENO).bad("error:");
  if (const auto* faults = dynamic_cast<const InputError*>(&error)) {
    print_each(label, faults->diagnostics());
  } else {
    print_labelled(label, error.what());
  }
}

}  // namespace judge
