#include "booklet/chapter.h"

#include "report/templates.h"

namespace judge {

std::string Chapter::words(const std::string& key, std::string_view name) const {
  return replace_all(page_words(key, locale), "{{name}}", name);
}

void Chapter::lacks(const std::string& key, std::string_view name, const std::string& warning) {
  const json::value gap = json_text(words(key, name));
  if (contains(gaps, gap)) return;
  gaps.push_back(gap);
  if (!warning.empty()) warnings.push_back({problem().folder, 0, warning});
}

}  // namespace judge
