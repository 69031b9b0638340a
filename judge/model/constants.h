#pragma once

#include "model/problem.h"

// A problem's constants, written {{NAME}} in the setter's files.
namespace judge {

bool is_constant_name(std::string_view name);

// Something between two pairs of braces, whether or not it is a constant. In {{{n}}} it is the
// inner pairs.
struct Placeholder {
  std::size_t start = 0;
  std::string_view name;

  std::size_t end() const { return start + name.size() + 4; }
  std::string written() const { return "{{" + std::string(name) + "}}"; }
};

// The first that starts at `from` or later.
std::optional<Placeholder> next_placeholder(std::string_view text, std::size_t from = 0);

// "200000" and "2e5" give "2 \cdot 10^{5}". What is no whole number stays as it is.
std::string tex_form(const std::string& value);

// A grader or an attachment, as contestants get it. A file with no constant in it keeps every byte.
Content filled_file(const Content& file, const Problem& problem);

}  // namespace judge
