#include "author/bounds_log.h"

#include <fmt/format.h>

namespace judge {
namespace {

constexpr const char* kTestlibAddition = R"(
#ifndef JUDGE_BOUNDS_LOG_H
#define JUDGE_BOUNDS_LOG_H
static const bool judge_names_bounds_log =
    getenv("{0}") && (validator.setTestOverviewLogFileName(getenv("{0}")), true);
#endif
)";

}  // namespace

Source with_bounds_log(Source validator) {
  for (auto& [name, text] : validator.files) {
    if (Path(name).filename() != "testlib.h" || !mentions(text, "} validator;") ||
        !mentions(text, "void setTestOverviewLogFileName("))
      continue;
    // Where char is signed, it takes a name in Chinese for control characters, and passes it over.
    text = replace_all(text, "Name[i] < ' '", "Name[i] + 0U < ' '");
    text += fmt::format(kTestlibAddition, kBoundsLogVariable);
  }
  return validator;
}

void BoundsLog::add(const BoundsLog& other) {
  for (const auto& [name, theirs] : other.variables) {
    auto& ours = variables.try_emplace(name, theirs).first->second;
    for (std::size_t side = 0; side < ours.size(); ++side) {
      ours[side].is_reached |= theirs[side].is_reached;
      if (ours[side].value != theirs[side].value) ours[side].value.clear();
    }
  }
  for (const auto& [name, is_met] : other.features) features[name] |= is_met;
}

BoundsLog parse_bounds_log(std::string_view text) {
  BoundsLog log;
  for (const std::string_view line : split_lines(text)) {
    const std::size_t open = line.find('"');
    const std::size_t close = line.rfind("\":");
    if (close == std::string_view::npos || close <= open) continue;
    const std::string_view kind = trim(line.substr(0, open));
    const std::string name(line.substr(open + 1, close - open - 1));
    const std::vector<std::string_view> words = split(trim(line.substr(close + 2)), ' ');
    if (kind.empty()) {
      log.variables[name][0].is_reached = contains(words, "min-value-hit");
      log.variables[name][1].is_reached = contains(words, "max-value-hit");
    } else if (kind == "feature") {
      log.features[name] = contains(words, "hit");
    } else if (kind == "constant-bounds" && words.size() == 2 && log.variables.contains(name)) {
      for (std::size_t side = 0; side < words.size(); ++side)
        log.variables[name][side].value = words[side] == "?" ? "" : words[side];
    }
  }
  return log;
}

}  // namespace judge
