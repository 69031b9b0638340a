#pragma once

#include "base/files.h"
#include "base/text.h"

namespace judge {

// Reading the names that students give their files.

// In lower case, split at punctuation, at capitals, and where digits or another script begin.
struct NameWord {
  std::string text;
  std::size_t begin = 0;
  std::size_t end = 0;
};
std::vector<NameWord> name_words(std::string_view name);
std::string squeezed_name(std::string_view name);  // those words, run together

// "sudoku (2)" is copy 2 of "sudoku". So are "sudoku-2" and "sudoku_v2", if `takes_bare_numbers`.
struct Copy {
  std::string original;
  int number = 0;
};
Copy read_copy_mark(std::string_view stem, bool takes_bare_numbers);

// A folder's name, or a file's or a zip's without the extension.
std::string plain_stem(const Path& component, bool is_file);

struct NameMatch {
  enum class Fit { kExact, kWithin, kSomeWords, kNone };
  Fit fit = Fit::kNone;
  Strings problems;  // all that fit so well
  std::string rest;  // the name without the problem's
};

class ProblemNames {
 public:
  // A problem that is not graded is known too, so that its solutions are not taken for another's.
  void add(const std::string& problem, std::string_view alias, bool is_graded);
  NameMatch match(std::string_view stem) const;

 private:
  NameMatch match_whole_alias(std::string_view stem) const;
  NameMatch match_some_words(std::string_view stem) const;

  std::map<std::string, Strings> by_alias_;
  std::map<std::string, Strings> by_word_;
};

}  // namespace judge
