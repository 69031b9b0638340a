#include "report/html_parts.h"

#include <fmt/format.h>

#include "base/limits.h"

namespace judge {

std::string decimals(double value, int places) {
  return fmt::format("{:.{}f}", value, places);
}

const char* verdict_class(Verdict verdict) {
  if (verdict == Verdict::kAC) return "good";
  if (verdict == Verdict::kSkip) return "neutral";
  return verdict == Verdict::kPC || verdict == Verdict::kJE ? "partial" : "bad";
}

std::string_view verdict_mark(Verdict verdict) {
  if (verdict == Verdict::kAC) return "✓";
  return verdict == Verdict::kSkip ? "·" : verdict_code(verdict).substr(0, 1);
}

std::string verdict_words(Verdict verdict, Locale locale) {
  return page_words(std::string(verdict_code(verdict)), locale);
}

json::object verdict_label(Verdict verdict, Locale locale) {
  return {{"kind", verdict_class(verdict)},
          {"meaning", verdict_words(verdict, locale)},
          {"code", verdict_code(verdict)}};
}

json::array map_heading(const Strings& tests) {
  return array_of(tests, [](const std::string& test) { return json_text(excerpt(test, 32)); });
}

json::object map_cell(Verdict verdict) {
  return {{"kind", verdict_class(verdict)}, {"mark", verdict_mark(verdict)}};
}

json::object bar_chart(std::string_view title, const std::vector<Bar>& bars, std::string_view unit,
                       std::optional<double> limit) {
  constexpr double kWidth = 520;  // as in bar_chart.html, like the floor
  constexpr double kTop = 18;
  constexpr double kFloor = 140;
  constexpr std::size_t kMostLabels = 12;
  double highest = limit.value_or(1);
  for (const Bar& bar : bars) highest = std::max(highest, bar.value);
  const auto level = [&](double value) { return kFloor - (kFloor - kTop) * value / highest; };
  const double step = kWidth / static_cast<double>(std::max<std::size_t>(bars.size(), 6));
  const auto label = [](double x, double y, const std::string& text) {
    return json::value{{"x", decimals(x, 1)}, {"y", decimals(y, 1)}, {"text", text}};
  };

  json::array shapes;
  json::array labels;
  for (const Bar& bar : bars) {
    const double left = step * static_cast<double>(shapes.size());
    const double top = std::min(level(bar.value), kFloor - (bar.value > 0 ? 2 : 0));
    shapes.push_back({{"kind", bar.kind},
                      {"x", decimals(left + step / 10, 2)},
                      {"y", decimals(top, 1)},
                      {"width", decimals(step * 0.8, 2)},
                      {"height", decimals(kFloor - top, 1)},
                      {"tip", fmt::format("{}: {:.4g} {}", bar.label, bar.value, unit)}});
    if (bars.size() > kMostLabels) continue;
    const auto room = static_cast<std::size_t>(step / 7);
    labels.push_back(label(left + step / 2, kFloor + 15, excerpt(bar.label, room)));
    labels.push_back(label(left + step / 2, top - 4, fmt::format("{:.4g}", bar.value)));
  }
  json::array dividers;
  for (std::size_t first = 0, end = 0; bars.size() > kMostLabels && end < bars.size();
       first = end) {
    const Path folder = Path(bars[first].label).parent_path();
    while (end < bars.size() && Path(bars[end].label).parent_path() == folder) ++end;
    const double left = step * static_cast<double>(first);
    const double width = step * static_cast<double>(end - first);
    const std::string name =
        folder.empty() ? bars[first].label + " … " + bars[end - 1].label : folder.string();
    if (first > 0) dividers.emplace_back(decimals(left, 1));
    if (const auto room = static_cast<std::size_t>(width / 6); room >= 3)
      labels.push_back(label(left + width / 2, kFloor + 15, excerpt(name, room)));
  }
  if (bars.size() > kMostLabels) {
    constexpr double kEdge = 30;
    const auto tallest = std::ranges::max_element(bars, {}, &Bar::value);
    const double middle = step * (static_cast<double>(tallest - bars.begin()) + 0.5);
    labels.push_back(
        label(std::clamp(middle, kEdge, kWidth - kEdge), level(tallest->value) - 5,
              fmt::format("{} {}", decimals(tallest->value, tallest->value < 10 ? 1 : 0), unit)));
  }
  return {
      {"title", title},
      {"dividers", std::move(dividers)},
      {"bars", std::move(shapes)},
      {"labels", std::move(labels)},
      {"limit", limit ? label(0, level(*limit), fmt::format("{:g} {}", *limit, unit)) : nullptr}};
}

json::object source_listing(std::string_view name, std::string_view text,
                            const std::map<int, std::string>& marks, const std::string& mode) {
  constexpr std::size_t kLongestLine = 1000;
  json::array lines;
  int number = 0;
  for (const std::string_view line : split_lines(text)) {
    const bool is_marked = marks.contains(++number);
    if (number == limits::kShownSourceLines + 1)
      lines.push_back({{"number", ""}, {"text", "..."}, {"is_marked", false}, {"note", ""}});
    if (number > limits::kShownSourceLines && !is_marked) continue;
    const char* cut = line.size() > kLongestLine ? "..." : "";
    lines.push_back({{"number", number},
                     {"text", std::string(line.substr(0, kLongestLine)) + cut},
                     {"is_marked", is_marked},
                     {"note", is_marked ? marks.at(number) : ""}});
  }
  return {{"name", name}, {"mode", mode}, {"lines", std::move(lines)}};
}

}  // namespace judge
