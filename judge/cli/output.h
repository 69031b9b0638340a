#pragma once

#include <string>

#include "base/error.h"

// Results go to standard output; warnings and errors to standard error.
namespace judge {

void print_result(const std::string& text);
void print_warning(const std::string& message);
void print_warnings(const Diagnostics& warnings);
void print_error(const std::exception& error);

}  // namespace judge
