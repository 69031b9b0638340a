#pragma once

#include <vector>

#include "base/blob.h"
#include "base/text.h"

namespace judge {

// A column that a list may have, and the headings that people give it, in lower case.
struct Column {
  std::string key;
  Strings headings;  // the best first
  bool is_required = false;
};

struct TableRow {
  int line = 0;
  std::map<std::string, std::string> cells;  // by key, trimmed; "" for a column that is not there
};

struct Table {
  bool has_header = false;
  std::vector<TableRow> rows;
};

// Reads a CSV as a spreadsheet saves it: any usual encoding; commas, semicolons or tabs; titles
// above the header; empty rows. A single column may go without a header, and is then the first of
// `columns`. Throws InputError.
Table read_table(const Path& path, const std::vector<Column>& columns);

}  // namespace judge
