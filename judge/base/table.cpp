#include "base/table.h"

#include <fmt/format.h>

#include "base/encoding.h"
#include "base/error.h"
#include "base/files.h"
#include "base/limits.h"

namespace judge {
namespace {

constexpr std::string_view kSeparators = ",;\t|";
constexpr std::size_t kRowsAboveHeader = 20;

struct Record {
  int line = 0;
  Strings cells;
  bool has_open_quote = false;

  std::size_t filled() const {
    return std::count_if(cells.begin(), cells.end(), [](auto& cell) { return !cell.empty(); });
  }
};

// Cells pasted from a page, or typed with a Chinese input method, have other kinds of space.
std::string tidy(std::string cell) {
  for (const char* space : {"\u00A0", "\u3000", "\n", "\t"}) cell = replace_all(cell, space, " ");
  for (const char* unseen : {"\u200B", "\uFEFF"}) cell = replace_all(cell, unseen, "");
  return std::string(trim(cell));
}

// The rows that are not empty.
std::vector<Record> split_records(std::string_view text, char separator, std::size_t most) {
  std::vector<Record> records;
  std::size_t at = 0;
  for (int line = 1; at < text.size() && records.size() < most; ++line, ++at) {
    Record record{.line = line};
    std::string cell;
    bool& quoted = record.has_open_quote;
    for (; at < text.size() && (quoted || text[at] != '\n'); ++at) {
      if (text[at] == '"' && quoted && text.substr(at + 1).starts_with('"')) {
        cell += text[at++];
      } else if (text[at] == '"' && (quoted || trim(cell).empty())) {
        quoted = !quoted;
      } else if (text[at] == separator && !quoted) {
        record.cells.push_back(tidy(std::exchange(cell, "")));
      } else {
        line += text[at] == '\n' ? 1 : 0;
        cell += text[at];
      }
    }
    record.cells.push_back(tidy(cell));
    if (record.filled() > 0) records.push_back(std::move(record));
  }
  return records;
}

// "Team_Name", "team name:" and "TeamName" are one heading.
std::string squeezed(std::string_view heading) {
  std::string text = to_lower(heading);
  std::erase_if(text, [](char c) { return mentions(" _-.:*", {&c, 1}); });
  return text;
}

using Positions = std::map<std::string, std::size_t>;

// Where each column is, if this record is a header.
Positions find_columns(const Record& record, const std::vector<Column>& columns) {
  Strings cells;
  for (const std::string& cell : record.cells) cells.push_back(squeezed(cell));
  Positions positions;
  for (const Column& column : columns) {
    for (const std::string& heading : column.headings) {
      const auto found = std::find(cells.begin(), cells.end(), squeezed(heading));
      if (found != cells.end()) positions.emplace(column.key, found - cells.begin());
    }
    if (column.is_required && !positions.contains(column.key)) return {};
  }
  return positions;
}

struct Layout {
  char separator = ',';
  int header_line = 0;
  Positions positions;
  std::size_t width = 0;
};

// A title such as "Teams" can look like a header, so the widest row that fits is taken.
Layout find_layout(std::string_view text, const std::vector<Column>& columns) {
  Layout best;
  const auto merit = [](const Layout& layout) {
    return std::pair(layout.positions.size(), layout.width);
  };
  for (const char separator : kSeparators) {
    for (const Record& record : split_records(text, separator, kRowsAboveHeader)) {
      const Layout layout{separator, record.line, find_columns(record, columns), record.filled()};
      if (!layout.positions.empty() && merit(layout) > merit(best)) best = layout;
    }
  }
  return best;
}

void require_one_column(const Path& path, std::string_view text, const Column& column) {
  for (const char separator : kSeparators) {
    const std::vector<Record> records = split_records(text, separator, SIZE_MAX);
    const auto wide = std::count_if(records.begin(), records.end(),
                                    [](const Record& record) { return record.filled() > 1; });
    if (2 * static_cast<std::size_t>(wide) <= records.size()) continue;
    throw InputError(path, fmt::format("cannot tell which column is which; add a header row in "
                                       "which one column is called '{}'",
                                       column.headings.front()));
  }
}

}  // namespace

Table read_table(const Path& path, const std::vector<Column>& columns) {
  const std::string text = clean_text(open_limited(path, limits::kCsvBytes, "a list"));
  if (text.find('\0') != std::string::npos) {
    throw InputError(path, "it is a workbook or another binary file; save the sheet as CSV");
  }
  Layout layout = find_layout(text, columns);
  Table table{.has_header = layout.header_line > 0};
  if (layout.width <= 1) require_one_column(path, text, columns.front());
  if (!table.has_header) layout.positions = {{columns.front().key, 0}};

  const std::vector<Record> records = split_records(text, layout.separator, SIZE_MAX);
  const auto header = std::find_if(records.begin(), records.end(), [&](const Record& record) {
    return record.line == layout.header_line;
  });
  const std::size_t width = table.has_header ? header->cells.size() : 1;
  for (const Record& record : records) {
    if (record.has_open_quote) {
      throw InputError(Diagnostics{{path, record.line, "a quote is never closed; close it"}});
    }
    if (record.line <= layout.header_line || record.cells.front().starts_with("sep=") ||
        record.cells.front().starts_with("```") ||
        (table.has_header && record.cells == header->cells)) {
      continue;
    }
    if (std::any_of(record.cells.begin() + static_cast<long>(std::min(width, record.cells.size())),
                    record.cells.end(), [](const std::string& cell) { return !cell.empty(); })) {
      throw InputError(Diagnostics{
          {path, record.line,
           fmt::format("this row has more cells than there are columns; put quotes around a "
                       "value with '{}' in it",
                       layout.separator)}});
    }
    TableRow& row = table.rows.emplace_back(TableRow{.line = record.line});
    for (const Column& column : columns) {
      const auto found = layout.positions.find(column.key);
      const bool is_there = found != layout.positions.end() && found->second < record.cells.size();
      row.cells[column.key] = is_there ? record.cells[found->second] : "";
    }
  }
  return table;
}

}  // namespace judge
