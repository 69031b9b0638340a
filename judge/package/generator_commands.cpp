#include "package/generator_commands.h"

#include <fmt/format.h>
#include <sodium.h>

#include <array>
#include <charconv>
#include <set>

#include "base/limits.h"
#include "model/test_recipe.h"

namespace judge {
namespace {

std::int64_t whole_number(std::string_view text, const Setting& count) {
  constexpr std::int64_t kLargest = 2'000'000'000'000'000'000;  // so that differences fit
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error != std::errc() || end != text.end() || value > kLargest || value < -kLargest)
    count.fail(
        fmt::format("'{}' cannot be counted; write a number, a list of numbers, or a range "
                    "such as 3..=7",
                    excerpt(text)));
  return value;
}

std::vector<std::int64_t> count_values(const Setting& count) {
  const auto require_in_range = [&](std::int64_t tests) {
    if (tests < 1 || tests > limits::kRepeatedTests)
      count.fail(fmt::format("it must make from 1 to {} tests", limits::kRepeatedTests));
  };
  std::vector<std::int64_t> values;
  if (count.is_list()) {
    for (const Setting& each : count.items()) values.push_back(whole_number(each.text(), count));
    require_in_range(std::ssize(values));
    if (std::set(values.begin(), values.end()).size() < values.size())
      count.fail("a number is listed twice; remove one");
    return values;
  }
  const std::string text = count.text();
  const std::size_t dots = text.find("..=");
  const bool is_range = dots != std::string::npos;
  const std::int64_t first = is_range ? whole_number(text.substr(0, dots), count) : 1;
  const std::int64_t last = whole_number(is_range ? text.substr(dots + 3) : text, count);
  require_in_range(last - first + 1);
  for (std::int64_t value = first; value <= last; ++value) values.push_back(value);
  return values;
}

}  // namespace

Strings command_words(std::string_view command, bool has_quotes) {
  Strings words;
  bool is_in_word = false;
  char quote = 0;
  for (std::size_t at = 0; at < command.size(); ++at) {
    const char c = command[at];
    if (quote == 0 && is_space(c)) {
      is_in_word = false;
      continue;
    }
    if (!std::exchange(is_in_word, true)) words.emplace_back();
    if (has_quotes && c == '\\' && quote != '\'') {
      if (++at == command.size()) throw InputError("the command ends in a backslash; remove it");
      if (quote != 0 && command[at] != '"' && command[at] != '\\') words.back() += c;
      words.back() += command[at];
    } else if (has_quotes && (quote == 0 ? c == '"' || c == '\'' : c == quote)) {
      quote = quote == 0 ? c : '\0';
    } else {
      words.back() += c;
    }
  }
  if (quote != 0) throw InputError("a quote in the command is never closed; close it");
  if (words.empty()) throw InputError("the command is empty; name a program");
  if (command.find('\0') != std::string_view::npos)
    throw InputError("the command has a NUL character; remove it");
  return words;
}

Strings plain_arguments(Strings words) {
  constexpr std::string_view kStart = "{seed";
  int seeds = 0;
  for (std::string& word : words) {
    word = replace_all(word, "{name}", "testcase");
    for (std::size_t at = 0; (at = word.find(kStart, at)) != std::string::npos;) {
      at += kStart.size();
      std::size_t end = at;
      if (word[at] == ':' && is_digit(word[at + 1]))
        end = std::min(word.find_first_not_of("0123456789", at + 1), word.size());
      if (word[end] != '}') continue;
      if (++seeds > 1) throw InputError("a command may have only one {seed}; remove the others");
      word.erase(at, end - at);
    }
  }
  return words;
}

// The last 31 bits of a SHA-512.
std::uint32_t command_seed(const std::string& salt, std::int64_t count, std::string_view command) {
  const std::string text =
      fmt::format("{}{}{}", salt, count == 1 ? "" : fmt::format(":{}", count - 1), trim(command));
  std::array<unsigned char, crypto_hash_sha512_BYTES> digest{};
  crypto_hash_sha512(digest.data(), reinterpret_cast<const unsigned char*>(text.data()),
                     text.size());
  std::uint32_t seed = 0;
  for (const unsigned char byte : digest) seed = seed << 8U | byte;
  return seed % TestRecipe::kSeeds;
}

std::vector<Repetition> repetitions(const Setting& count) {
  if (!count) return {{}};
  const std::vector<std::int64_t> values = count_values(count);
  const auto [least, most] = std::ranges::minmax(values);
  const bool is_unbroken = most - least + 1 == std::ssize(values);
  const std::size_t width =
      is_unbroken ? std::max(std::to_string(least).size(), std::to_string(most).size()) : 1;
  std::vector<Repetition> all;
  all.reserve(values.size());
  for (const std::int64_t value : values)
    all.push_back({value, fmt::format("-{:0{}}", value, width)});
  return all;
}

}  // namespace judge
