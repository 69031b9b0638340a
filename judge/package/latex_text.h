#pragma once

#include <utility>

#include "package/statement_markup.h"

namespace judge {

// LaTeX that is taken from its start, piece by piece. What is never closed runs to the end.
class LatexText {
 public:
  explicit LatexText(std::string_view text) : rest_(text) {}

  bool empty() const { return rest_.empty(); }
  std::string_view rest() const { return rest_; }

  std::string_view take(std::size_t length);
  bool skip(std::string_view start);  // if it comes next
  void skip_spaces();                 // but no empty line
  bool comes_next(char c);            // after spaces, which are skipped only then

  // These take the end too, and give what is before it.
  std::string_view take_until(std::string_view end);
  std::string_view take_balanced(std::string_view end);  // which is neither escaped nor in braces

  std::string take_name();                   // of a command, after its backslash
  std::string_view argument();               // in braces, or else one command or character
  std::optional<std::string_view> option();  // in brackets

  // For each '{' an argument, for each '[' an option, and for each '(' one in parentheses.
  void skip_arguments(std::string_view kinds);

 private:
  std::string_view rest_;
};

bool is_verbatim_environment(std::string_view name);

// Without comments, definitions and what conditions leave out; with macros, constants and the
// files of \input in their places.
std::string expand_latex(std::string_view latex, const LatexSetting& setting, Omissions& omissions);

}  // namespace judge
