#include "toolchain/tokens.h"

#include <cctype>

namespace judge {
namespace {

std::size_t comment_length(std::string_view text, const Language& language) {
  for (const std::string_view comment : language.comments) {
    const std::string_view opening = comment.substr(0, comment.find(' '));
    if (opening.empty() || !text.starts_with(opening)) continue;
    const std::string_view closing = opening == comment ? "\n" : comment.substr(opening.size() + 1);
    const std::size_t end = text.find(closing, opening.size());
    return end == std::string_view::npos ? text.size() : end + closing.size();
  }
  return 0;
}

// With its quotes. 0 for one that is not closed, such as a lifetime's in Rust.
std::size_t quoted_length(std::string_view text, std::string_view quote) {
  constexpr std::size_t kFurthest = 64 * 1024;
  const bool spans_lines = quote.size() > 1 || quote == "`";
  for (std::size_t at = quote.size(); at < std::min(text.size(), kFurthest); ++at) {
    if (text.substr(at).starts_with(quote)) return at + quote.size();
    if (text[at] == '\n' && !spans_lines) break;
    if (text[at] == '\\') ++at;
  }
  return 0;
}

std::size_t word_length(std::string_view text) {
  std::size_t length = 0;
  for (; length < text.size(); ++length) {
    const auto c = static_cast<unsigned char>(text[length]);
    const bool is_letter =
        c >= 0x80 ? plain_punctuation(text.substr(length)) == 0 : std::isalnum(c) != 0 || c == '_';
    if (!is_letter && (!is_digit(text[0]) || (c != '.' && c != '\''))) break;
  }
  return length;
}

}  // namespace

char plain_punctuation(std::string_view text) {
  constexpr std::pair<std::string_view, char> kLookAlikes[] = {
      {"\u201C", '"'}, {"\u201D", '"'}, {"\u2018", '\''}, {"\u2019", '\''}, {"\u3010", '['},
      {"\u3011", ']'}, {"\u300A", '<'}, {"\u300B", '>'},  {"\u3002", '.'},  {"\u3001", ','},
      {"\u3000", ' '}, {"\u00A0", ' '}, {"\u2013", '-'},  {"\u2014", '-'},  {"\u2212", '-'}};
  if (text.empty() || static_cast<unsigned char>(text[0]) < 0x80) return 0;
  for (const auto& [wide, plain] : kLookAlikes) {
    if (text.starts_with(wide)) return plain;
  }
  // U+FF01 to U+FF5E are ASCII's ! to ~.
  if (utf8_length(text) != 3 || text[0] != '\xEF') return 0;
  const int code = ((text[1] & 0x3F) << 6 | (text[2] & 0x3F)) - 0xF01 + '!';
  return code >= '!' && code <= '~' && std::ispunct(code) != 0 ? static_cast<char>(code) : '\0';
}

std::vector<Token> source_tokens(std::string_view text, const Language& language) {
  std::vector<Token> tokens;
  for (int line = 1; !text.empty();) {
    std::size_t length = is_space(text[0]) ? 1 : comment_length(text, language);
    if (length == 0 && mentions("\"'`", text.substr(0, 1))) {
      const std::string_view quote =
          text.substr(0, text.starts_with(std::string(3, text[0])) ? 3 : 1);
      length = quoted_length(text, quote);
      if (length > 0)
        tokens.push_back(
            {Token::Kind::kText, text.substr(quote.size(), length - 2 * quote.size()), line});
    }
    if (length == 0) {
      length = word_length(text);
      Token::Kind kind = is_digit(text[0]) ? Token::Kind::kNumber : Token::Kind::kWord;
      if (length == 0) kind = Token::Kind::kSymbol;
      length = std::max({length, utf8_length(text), std::size_t{1}});
      tokens.push_back({kind, text.substr(0, length), line});
    }
    line += static_cast<int>(std::count(text.begin(), text.begin() + length, '\n'));
    text.remove_prefix(length);
  }
  return tokens;
}

}  // namespace judge
