#include "toolchain/java_names.h"

#include <cctype>
#include <utility>

#include "base/text.h"

namespace judge {
namespace {

using Tokens = std::vector<std::string_view>;

bool is_word_byte(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '$' ||
         (c & 0x80) != 0;
}

std::size_t end_of(std::string_view text, std::size_t from, std::string_view closer, bool escapes) {
  for (; from < text.size(); from += escapes && text[from] == '\\' ? 2 : 1) {
    if (text.substr(from).starts_with(closer)) return from + closer.size();
  }
  return text.size();
}

// Words and single marks, without comments and literals.
Tokens tokenize(std::string_view text) {
  Tokens tokens;
  while (!text.empty()) {
    std::size_t length = 1;
    if (text.starts_with("//")) {
      length = end_of(text, 2, "\n", false);
    } else if (text.starts_with("/*")) {
      length = end_of(text, 2, "*/", false);
    } else if (text[0] == '"' || text[0] == '\'') {
      const std::string_view quote = text.substr(0, text.starts_with(R"(""")") ? 3 : 1);
      length = end_of(text, quote.size(), quote, true);
    } else if (!is_space(text[0])) {
      while (is_word_byte(text[0]) && length < text.size() && is_word_byte(text[length])) ++length;
      tokens.push_back(text.substr(0, length));
    }
    text.remove_prefix(length);
  }
  return tokens;
}

}  // namespace

JavaNames scan_java_names(std::string_view source) {
  const Tokens tokens = tokenize(source);
  const auto at = [&](std::size_t i) { return i < tokens.size() ? tokens[i] : " "; };
  JavaNames names;
  std::string package;
  Strings scopes;  // for each open brace, the type that it opens or ""
  std::string declared;
  bool is_public = false;
  bool is_static = false;
  int best_rank = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::string_view token = tokens[i];
    const bool is_type = token == "class" || token == "interface" || token == "enum" ||
                         (token == "record" && (at(i + 2) == "(" || at(i + 2) == "<"));
    if (token == "package" && scopes.empty()) {
      while (++i < tokens.size() && tokens[i] != ";") package += tokens[i];
      package += '.';
    } else if (is_type && at(i - 1) != "." && is_word_byte(at(i + 1)[0])) {
      declared = at(i + 1);
      if (scopes.empty() && is_public && names.public_type.empty()) names.public_type = declared;
      if (names.first_type.empty()) names.first_type = declared;
    } else if (token == "void" && at(i + 1) == "main" && at(i + 2) == "(" && !scopes.empty()) {
      // Libraries pasted into a solution often bring a main of their own.
      const int rank = 1 + (is_static ? 4 : 0) + (scopes.size() == 1 ? 2 : 0) +
                       (scopes[0] == names.public_type || scopes[0] == "Main" ? 1 : 0);
      if (rank > best_rank && !contains(scopes, "")) {
        best_rank = rank;
        names.main_class = package + join(scopes, "$");
      }
    }
    is_public |= token == "public";
    is_static |= token == "static";
    if (token == "{") scopes.push_back(std::exchange(declared, ""));
    if (token == "}" && !scopes.empty()) scopes.pop_back();
    if (token == "{" || token == "}" || token == ";") is_public = is_static = false;
  }
  return names;
}

}  // namespace judge
