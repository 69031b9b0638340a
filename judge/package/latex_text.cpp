#include "package/latex_text.h"

namespace judge {

std::string_view LatexText::take(std::size_t length) {
  return std::exchange(rest_, rest_.substr(std::min(length, rest_.size()))).substr(0, length);
}

bool LatexText::skip(std::string_view start) {
  return rest_.starts_with(start) && !take(start.size()).empty();
}

void LatexText::skip_spaces() {
  const std::string_view spaces = rest_.substr(0, rest_.find_first_not_of(" \t\n"));
  if (std::ranges::count(spaces, '\n') < 2) take(spaces.size());
}

bool LatexText::comes_next(char c) {
  LatexText ahead = *this;
  ahead.skip_spaces();
  if (!ahead.rest_.starts_with(c)) return false;
  *this = ahead;
  return true;
}

std::string_view LatexText::take_until(std::string_view end) {
  const std::string_view before = take(rest_.find(end));
  take(end.size());
  return before;
}

std::string_view LatexText::take_balanced(std::string_view end) {
  std::size_t at = 0;
  for (int depth = 0; at < rest_.size(); at += rest_[at] == '\\' ? 2 : 1) {
    if (depth <= 0 && rest_.substr(at).starts_with(end)) break;
    depth += static_cast<int>(rest_[at] == '{') - static_cast<int>(rest_[at] == '}');
  }
  const std::string_view before = take(at);
  take(end.size());
  return before;
}

std::string LatexText::take_name() {
  const std::size_t letters = std::ranges::find_if_not(rest_, is_ascii_letter) - rest_.begin();
  return rest_.empty() ? " "
                       : std::string(take(
                             letters > 0 ? letters : std::max<std::size_t>(utf8_length(rest_), 1)));
}

std::string_view LatexText::argument() {
  skip_spaces();
  if (skip("{")) return take_balanced("}");
  if (rest_.empty() || rest_[0] == '}' || is_space(rest_[0])) return {};
  const std::string_view start = rest_;
  skip("\\") ? static_cast<void>(take_name())
             : static_cast<void>(take(std::max<std::size_t>(utf8_length(rest_), 1)));
  return start.substr(0, start.size() - rest_.size());
}

std::optional<std::string_view> LatexText::option() {
  if (!comes_next('[')) return std::nullopt;
  take(1);
  return take_balanced("]");
}

void LatexText::skip_arguments(std::string_view kinds) {
  for (const char kind : kinds) {
    if (kind == '{') argument();
    if (kind == '[') option();
    if (kind == '(' && skip("(")) take_until(")");
  }
}

bool is_verbatim_environment(std::string_view name) {
  return contains(Strings{"verbatim", "verbatim*", "Verbatim", "BVerbatim", "lstlisting", "minted"},
                  name);
}

}  // namespace judge
