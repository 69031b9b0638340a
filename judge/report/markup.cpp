#include "report/markup.h"

#include <fmt/format.h>

#include "base/units.h"

namespace judge {
namespace {

bool reads_as_formula(std::string_view cell) {
  const std::string_view text = trim(cell);
  return !text.empty() && text != "-" && mentions("=+-@", text.substr(0, 1)) && !parse_number(text);
}

std::string csv_cell(const std::string& cell) {
  std::string text = (reads_as_formula(cell) ? "'" : "") + valid_utf8(cell);
  // Some locales split at semicolons.
  if (text.find_first_of(",;\"\t\r\n") == std::string::npos) return text;
  return '"' + replace_all(text, "\"", "\"\"") + '"';
}

}  // namespace

std::string escape_html(std::string_view text) {
  constexpr std::string_view kSpecial = "&<>\"'";
  constexpr const char* kEntities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
  std::string escaped;
  for (const char c : valid_utf8(text)) {
    if (const std::size_t position = kSpecial.find(c); position != std::string_view::npos) {
      escaped += kEntities[position];
    } else {
      escaped += c;
    }
  }
  return escaped;
}

std::string escape_code(std::string_view text) {
  return escape_html(printable(text));
}

std::string spreadsheet_row(Strings cells) {
  std::ranges::transform(cells, cells.begin(), csv_cell);
  return join(cells, ",") + "\r\n";
}

std::string spreadsheet_csv(const std::vector<Strings>& rows) {
  std::string text = "\xEF\xBB\xBF";
  for (const Strings& row : rows) text += spreadsheet_row(row);
  return text;
}

}  // namespace judge
