#pragma once

#include <string>

#include "base/files.h"
#include "cli/command.h"

// Results go to standard output; warnings and errors to standard error.
namespace judge {

void print_result(const std::string& text);
// Where an option such as --html is to write: a real path, or empty if it was not given. Throws
// InputError before any work is done, if that cannot be written or is not such a file.
Path report_path(const Arguments& arguments, const std::string& option, const Strings& extensions);
void write_report(const Path& path, const std::string& text);

std::string shell_word(std::string_view text);   // quoted, for bash, zsh and fish alike
std::string pasteable(const std::string& word);  // the same, only if it needs that

void print_news(const std::string& message);  // of a command that runs for long
void print_warning(const std::string& message);
void print_warnings(const Diagnostics& warnings);
// Prints them, and adds them to those that are kept for --json.
void print_warnings(const Diagnostics& warnings, Diagnostics& kept);
void print_error(const std::exception& error);

}  // namespace judge
