#include "toolchain/crash_text.h"

namespace judge {

std::string_view line_starting_with(std::string_view errors, const Strings& starts) {
  for (const std::string_view line : split_lines(errors)) {
    for (const std::string& start : starts) {
      if (line.starts_with(start)) return line;
    }
  }
  return {};
}

// The last such line, because a program's own debugging output comes before it.
std::string failure_line(std::string_view errors, const Language& language) {
  const std::vector<std::string_view> lines = split_lines(errors);
  for (std::size_t i = lines.size(); i-- > 0;) {
    if (!mentions_any(lines[i], language.failure_words)) continue;
    std::string found(trim(lines[i]));
    // C++ and Rust give the reason on the next line.
    if (i + 1 < lines.size() &&
        (found.ends_with(':') || trim(lines[i + 1]).starts_with("what():"))) {
      found.append(" ").append(trim(lines[i + 1]));
    }
    return found;
  }
  return "";
}

std::string failure_meaning(std::string_view line, const Language& language) {
  std::string meaning;
  std::size_t longest = 0;  // the most particular
  for (const auto& [words, plain] : language.failure_meanings) {
    if (words.size() <= longest || !mentions(line, words)) continue;
    longest = words.size();
    meaning = plain;
  }
  return meaning;
}

bool ran_out_of_memory(std::string_view errors, const Language& language) {
  // Where the failure has a name, only that counts: the program may have printed anything before.
  const std::string named = failure_line(errors, language);
  return mentions_any(named.empty() ? errors : named, language.out_of_memory_words);
}

}  // namespace judge
