#include "classroom/fingerprints.h"

#include <set>

#include "toolchain/tokens.h"

namespace judge {
namespace {

constexpr std::size_t kRunLength = 12;
constexpr std::size_t kWindow = 3;

// Words that no disguise can rename. Any other word may be a variable.
bool is_reserved(std::string_view word) {
  static const std::set<std::string_view, std::less<>> reserved = [] {
    const std::vector<std::string_view> words = split(
        "if else elif for while do switch case break continue return goto try catch except new "
        "int long double float char bool boolean void string String unsigned auto var let const "
        "struct class def fn func function lambda in not and or true false True False None null "
        "cin cout scanf printf print println input range len vector map set pair queue stack "
        "sort min max swap size push_back append push pop insert begin end then to repeat until",
        ' ');
    return std::set<std::string_view, std::less<>>(words.begin(), words.end());
  }();
  return reserved.contains(word);
}

// Leaves out what can be added or dropped freely: imports, optional braces, qualifiers.
std::vector<Token> telling_tokens(std::string_view text, const Language& language) {
  const std::vector<Token> all = source_tokens(text, language);
  std::vector<Token> kept;
  for (std::size_t i = 0; i < all.size(); ++i) {
    const Token& token = all[i];
    const bool starts_line = i == 0 || all[i - 1].line != token.line;
    if (starts_line &&
        (token.is("#") || token.is("import") || token.is("from") || token.is("package"))) {
      // Code may follow on the line, after a semicolon.
      while (i + 1 < all.size() && all[i + 1].line == token.line && !all[i].is(";")) ++i;
    } else if (token.is("using")) {
      while (i + 1 < all.size() && !all[i].is(";")) ++i;
    } else if (token.is("std")) {
      i += 2;
    } else if (!token.is("{") && !token.is("}") && !token.is("static") && !token.is("inline") &&
               !token.is("const")) {
      kept.push_back(token);
    }
  }
  return kept;
}

// A name stands for where in the run it first comes, so only the pattern of names counts. FNV-1a.
std::uint32_t hash_run(const Token* run) {
  std::uint64_t hash = 0xCBF29CE484222325;
  const auto mix = [&](std::size_t byte) { hash = (hash ^ byte) * 0x100000001B3; };
  for (std::size_t i = 0; i < kRunLength; ++i) {
    const Token& token = run[i];
    mix(static_cast<std::size_t>(token.kind));
    if (token.kind == Token::Kind::kWord && !is_reserved(token.text)) {
      mix(std::find_if(run, run + i, [&](const Token& other) { return other.is(token.text); }) -
          run);
    } else if (token.kind != Token::Kind::kText) {
      for (const char c : token.text) mix(static_cast<unsigned char>(c));
    }
  }
  return static_cast<std::uint32_t>(hash ^ (hash >> 32));
}

}  // namespace

std::vector<Fingerprint> fingerprint_source(std::string_view text, const Language& language) {
  constexpr std::size_t kMostTokens = 20'000;
  std::vector<Token> tokens = telling_tokens(text, language);
  tokens.resize(std::min(tokens.size(), kMostTokens));
  Hashes hashes;
  for (std::size_t i = 0; i + kRunLength <= tokens.size(); ++i)
    hashes.push_back(hash_run(&tokens[i]));
  std::vector<Fingerprint> chosen;
  std::size_t last = SIZE_MAX;
  for (std::size_t start = 0; start + kWindow <= hashes.size(); ++start) {
    const std::size_t least =
        std::min_element(&hashes[start], &hashes[start] + kWindow) - hashes.data();
    if (std::exchange(last, least) != least)
      chosen.push_back({hashes[least], tokens[least].line, tokens[least + kRunLength - 1].line});
  }
  return chosen;
}

Hashes fingerprint_files(const FileTexts& files, const Languages& languages) {
  std::set<std::uint32_t> hashes;
  for (const auto& [name, text] : files) {
    for (const Fingerprint& each : fingerprint_source(text, language_for_reading(name, languages)))
      hashes.insert(each.hash);
  }
  return {hashes.begin(), hashes.end()};
}

const Language& language_for_reading(const Path& file, const Languages& languages) {
  const Language* language = languages.for_file(file);
  return language != nullptr ? *language : languages.all().front();  // C, for a header
}

}  // namespace judge
