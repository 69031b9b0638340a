#pragma once

#include <vector>

#include "base/text.h"

// Users' text, made harmless for the files that people open.
namespace judge {

std::string escape_html(std::string_view text);

// The same for code and output, in which control characters are spelt out.
std::string escape_code(std::string_view text);

// UTF-8 with a byte-order mark, for Excel. No cell is read as a formula.
std::string spreadsheet_csv(const std::vector<Strings>& rows);
std::string spreadsheet_row(Strings cells);  // to add to that

}  // namespace judge
