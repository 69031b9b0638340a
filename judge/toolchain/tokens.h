#pragma once

#include "toolchain/language.h"

namespace judge {

struct Token {
  enum class Kind { kWord, kNumber, kText, kSymbol };
  Kind kind = Kind::kSymbol;
  std::string_view text;  // of a kText, without its quotes
  int line = 0;

  bool is(std::string_view code) const { return kind != Kind::kText && text == code; }
};

// A rough reading of any language's source, without its comments. A symbol is one character.
std::vector<Token> source_tokens(std::string_view text, const Language& language);

// The ASCII for which a Chinese keyboard or a word processor put the first character, or 0.
char plain_punctuation(std::string_view text);

}  // namespace judge
