#pragma once

#include "base/locale.h"
#include "booklet/booklet.h"
#include "report/json_values.h"

namespace judge {

// One problem's pages, while they are put together.
struct Chapter {
  const BookletOrder& order;
  const OfferedProblem& offered;
  std::size_t number = 0;            // from 1
  Locale locale = Locale::kEnglish;  // of the booklet's own words
  Diagnostics& warnings;
  json::array gaps;  // what it lacks, as its readers are told

  const Problem& problem() const { return *offered.problem; }

  // An entry of words.yaml, with `name` for its {{name}}.
  std::string words(const std::string& key, std::string_view name = "") const;

  // Tells the readers in the words of `key`, and the setter by `warning` unless that is empty.
  void lacks(const std::string& key, std::string_view name, const std::string& warning);
};

// The fields of its title, its statement and its samples.
json::object statement_fields(Chapter& chapter, const std::string& wanted_language);  // prose.cpp
json::object limit_fields(Chapter& chapter);                                          // limits.cpp

// The language that a problem's statements offer for the wanted one, going by their text.
std::string offered_language(const Problem& problem, const std::string& wanted);

// samples.cpp
std::vector<ShownSample> samples_to_print(Chapter& chapter);
json::object sample_fields(Chapter& chapter, const ShownSample& sample);

}  // namespace judge
