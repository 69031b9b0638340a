#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

using Strings = std::vector<std::string>;

constexpr bool is_space(char c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}
constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}
constexpr char to_lower(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c;
}
constexpr bool is_ascii_letter(char c) {
  return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

template <typename Range, typename Value>
bool contains(const Range& range, const Value& value) {
  return std::find(range.begin(), range.end(), value) != range.end();
}

inline bool mentions(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

inline bool mentions_any(std::string_view text, const Strings& parts) {
  return std::any_of(parts.begin(), parts.end(),
                     [&](const std::string& part) { return mentions(text, part); });
}

std::string to_lower(std::string_view text);
std::string_view trim(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::vector<std::string_view> split_lines(std::string_view text);
std::string join(const Strings& parts, std::string_view separator);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
std::string counted(std::size_t count, std::string_view noun);  // "1 test", "2 tests"

// Orders "2" before "10".
bool natural_less(std::string_view left, std::string_view right);

// "did you mean 'X'?" for the candidate nearest to a misspelt word, else "use one of: A, B".
std::string suggest(std::string_view word, const Strings& candidates);

// The position of `word` among `names`. Throws an InputError with a suggestion if it is not there.
std::size_t choose(std::string_view word, const Strings& names);

// The length of the valid UTF-8 character that starts the text, or 0 if there is none.
std::size_t utf8_length(std::string_view text);

std::size_t character_count(std::string_view utf8);

// Replaces each invalid byte by U+FFFD.
std::string valid_utf8(std::string_view text);

// Spells out invalid bytes and invisible or control characters, other than line feeds and tabs.
std::string printable(std::string_view text);

// One printable line of at most `max_characters`, ending in "..." when cut.
std::string excerpt(std::string_view text, std::size_t max_characters = 60);

// The columns that printable text takes in a terminal.
std::size_t display_width(std::string_view text);

}  // namespace judge
