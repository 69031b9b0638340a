#pragma once

#include <map>
#include <optional>

#include "report/templates.h"

// The fields of the templates in html/ that several pages share.
namespace judge {

std::string decimals(double value, int places);

const char* verdict_class(Verdict verdict);
std::string_view verdict_mark(Verdict verdict);  // one character
std::string verdict_words(Verdict verdict, Locale locale);
json::object verdict_label(Verdict verdict, Locale locale);

// A heat map, whose cells have a letter as well as a colour.
json::array map_heading(const Strings& tests);
json::object map_cell(Verdict verdict);

struct Bar {
  std::string label;
  double value = 0;
  const char* kind = "neutral";  // a verdict's class
};

// Labels stand under the bars if there are few. Else each folder of tests is named, and the
// highest bar has its value.
json::object bar_chart(std::string_view title, const std::vector<Bar>& bars, std::string_view unit,
                       std::optional<double> limit);

// The lines that are keys of `marks` stand out, each with its note if it has one. The mode
// is a Colouring's.
json::object source_listing(std::string_view name, std::string_view text,
                            const std::map<int, std::string>& marks, const std::string& mode);

}  // namespace judge
