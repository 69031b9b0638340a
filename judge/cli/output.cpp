#include "cli/output.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>

#include "base/text.h"
#include "report/style.h"
#include "store/publish.h"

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

Path report_path(const Arguments& arguments, const std::string& option, const Strings& extensions) {
  if (!arguments.has(option)) return {};
  Path given = arguments.text(option);
  if (is_folder(given) || given.empty() ||
      (is_file(given) && fs::file_size(given) > 0 &&
       !contains(extensions, lower_extension(given)))) {
    throw InputError(given, fmt::format("--{} would overwrite this; name a {} file", option,
                                        extensions.front()));
  }
  Path path = real_path(given);
  std::error_code error;
  if (fs::is_other(given, error)) return given;  // such as /dev/stdout
  fs::create_directories(path.parent_path(), error);
  if (access(path.parent_path().c_str(), W_OK) != 0) {
    throw InputError(given,
                     fmt::format("cannot write there: {}; choose another place", errno_text()));
  }
  return path;
}

void write_report(const Path& path, const std::string& text) {
  std::error_code ignored;
  if (!fs::is_other(path, ignored)) return publish_file(path, {Blob::of(text)}, usual_file_mode());
  write_all(Fd(open(path.c_str(), O_WRONLY | O_CLOEXEC)).get(), text);
}

std::string shell_word(std::string_view text) {
  return '\'' + replace_all(text, "'", R"('\'')") + '\'';
}

std::string pasteable(const std::string& word) {
  const bool is_plain = std::ranges::all_of(word, [](char c) {
    return is_digit(c) || is_ascii_letter(c) || mentions("-_./:,@", std::string_view(&c, 1));
  });
  return is_plain ? word : shell_word(word);
}

void print_news(const std::string& message) {
  std::fputs((printable(message) + '\n').c_str(), stderr);
}

void print_warning(const std::string& message) {
  print_warnings({{"", 0, message}});
}

void print_warnings(const Diagnostics& warnings) {
  print_each(Style::for_stream(STDERR_FILENO).notice("warning:"), warnings);
}

void print_warnings(const Diagnostics& warnings, Diagnostics& kept) {
  print_warnings(warnings);
  kept.insert(kept.end(), warnings.begin(), warnings.end());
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
