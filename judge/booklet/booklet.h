#pragma once

#include "base/clock.h"
#include "hosting/problem_set.h"

// Problems for print, as one page that needs no other file.
namespace judge {

struct BookletOrder {
  std::string title;  // if empty, a plain one
  std::string date;
  // Of the statements, such as "zh". If empty, Chinese when all are in it, and else English.
  std::string language;
  std::string paper;  // a CSS page size; if empty, it is chosen when printing
  std::string rules;  // "icpc", "ioi" or "oi", or empty
  std::optional<Span> duration;
  bool is_warm_up = false;
  std::vector<Language> known_languages;  // for their names and time factors
  Strings allowed_languages;              // if empty, they are not listed
  std::vector<OfferedProblem> problems;   // with their labels and tasks

  bool shows_scores() const { return rules != "icpc"; }
};

struct Booklet {
  std::string html;
  std::string language;
  Strings titles;        // of the problems, as they are printed
  Diagnostics warnings;  // of all that it lacks, which its pages say too
};

// `katex` is that library's folder. Throws InputError if no statement is in the language.
Booklet make_booklet(const BookletOrder& order, const Path& katex);

}  // namespace judge
