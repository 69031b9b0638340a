#pragma once

#include <map>
#include <optional>

#include "base/text.h"
#include "model/verdict.h"

// The pieces from which the reports' pages are made. Arguments are plain text, unless they are
// called `html`.
namespace judge {

std::string report_page(std::string_view title, std::string_view html);

const char* verdict_class(Verdict verdict);
std::string verdict_label(Verdict verdict);

std::string_view verdict_mark(Verdict verdict);  // one character

// A heat map, whose cells have a letter as well as a colour.
std::string map_heading(const Strings& tests);
std::string map_cell(Verdict verdict);
std::string map_end();

struct Bar {
  std::string label;
  double value = 0;
  const char* kind = "skip";  // a verdict's class
};

// Labels stand under the bars if there are few; else they show when a bar is pointed at.
std::string bar_chart(std::string_view title, const std::vector<Bar>& bars, std::string_view unit,
                      std::optional<double> limit);

// The lines that are keys of `marks` stand out, each with its note if it has one.
std::string source_listing(std::string_view text, const std::map<int, std::string>& marks);

}  // namespace judge
