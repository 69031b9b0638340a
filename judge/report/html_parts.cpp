#include "report/html_parts.h"

#include <fmt/format.h>

#include "report/markup.h"

namespace judge {

std::string report_page(std::string_view title, std::string_view html) {
  constexpr const char* kPageStyle =
#include "page.css.inc"
      ;
  return html_page(title, kPageStyle, html);
}

const char* verdict_class(Verdict verdict) {
  if (verdict == Verdict::kAC) return "good";
  if (verdict == Verdict::kSkip) return "skip";
  return verdict == Verdict::kPC || verdict == Verdict::kJE ? "part" : "bad";
}

std::string verdict_label(Verdict verdict) {
  return fmt::format(R"(<b class="{} whole" title="{}">{}</b>)", verdict_class(verdict),
                     verdict_meaning(verdict), verdict_code(verdict));
}

std::string_view verdict_mark(Verdict verdict) {
  if (verdict == Verdict::kAC) return "✓";
  return verdict == Verdict::kSkip ? "·" : verdict_code(verdict).substr(0, 1);
}

std::string map_heading(const Strings& tests) {
  std::string html = "<div class=wide><table class=map><thead><tr><td>";
  for (const std::string& test : tests) html += "<th>" + escape_code(excerpt(test, 32));
  return html + "<tbody>\n";
}

std::string map_cell(Verdict verdict) {
  return fmt::format("<td class={}>{}", verdict_class(verdict), verdict_mark(verdict));
}

std::string map_end() {
  return "</table></div>\n<p class=dim>✓ accepted, P part of the points, W wrong answer, T time "
         "limit, M memory "
         "limit, O output limit, R runtime error, C compile error, J judge error, · not run</p>\n";
}

std::string bar_chart(std::string_view title, const std::vector<Bar>& bars, std::string_view unit,
                      std::optional<double> limit) {
  constexpr double kWidth = 520;
  constexpr double kTop = 18;
  constexpr double kFloor = 140;
  constexpr std::size_t kMostLabels = 12;
  double highest = limit.value_or(1);
  for (const Bar& bar : bars) highest = std::max(highest, bar.value);
  const auto level = [&](double value) { return kFloor - (kFloor - kTop) * value / highest; };
  const double step = kWidth / static_cast<double>(std::max<std::size_t>(bars.size(), 6));

  std::string svg;
  double left = 0;
  for (const Bar& bar : bars) {
    const double top = std::min(level(bar.value), kFloor - (bar.value > 0 ? 2 : 0));
    svg += fmt::format(
        R"(<rect class="{}" x="{:.2f}" y="{:.1f}" width="{:.2f}" height="{:.1f}"><title>{}: {:.4g} {}</title></rect>)",
        bar.kind, left + step / 10, top, step * 0.8, kFloor - top, escape_html(bar.label),
        bar.value, unit);
    if (bars.size() <= kMostLabels) {
      const auto text = [&](double y, const std::string& words) {
        return fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="middle">{}</text>)",
                           left + step / 2, y, escape_html(words));
      };
      svg += text(kFloor + 15, excerpt(bar.label, static_cast<std::size_t>(step / 7))) +
             text(top - 4, fmt::format("{:.4g}", bar.value));
    }
    left += step;
  }
  const auto rule = [&](double y, const char* look) {
    return fmt::format(R"(<line x2="{0}" y1="{1:.1f}" y2="{1:.1f}" {2}/>)", kWidth, y, look);
  };
  svg += rule(kFloor, R"(stroke="#9aa3b2")");
  if (limit) {
    svg += rule(level(*limit), R"(stroke="#b3261e" stroke-dasharray="5 4")");
    svg += fmt::format(R"(<text x="{}" y="{:.1f}" text-anchor="end">limit: {:g} {}</text>)", kWidth,
                       level(*limit) - 5, *limit, unit);
  }
  return fmt::format(
      "<figure><figcaption>{0}</figcaption><svg viewBox=\"0 0 {1} 160\" role=\"img\" "
      "aria-label=\"{0}\">{2}</svg></figure>\n",
      escape_html(title), kWidth, svg);
}

std::string source_listing(std::string_view text, const std::map<int, std::string>& marks) {
  constexpr int kMostLines = 3000;
  constexpr std::size_t kLongestLine = 1000;
  std::string html = "<table class=code>\n";
  int number = 0;
  for (const std::string_view line : split_lines(text)) {
    const auto mark = marks.find(++number);
    if (number == kMostLines + 1) html += "<tr><td><td>...\n";
    if (number > kMostLines && mark == marks.end()) continue;
    html += fmt::format(
        "<tr{}<td>{}</td><td>{}{}</td>\n", mark != marks.end() ? " class=marked>" : ">",
        (mark != marks.end() ? "▶" : "") + std::to_string(number),
        escape_code(line.substr(0, kLongestLine)), line.size() > kLongestLine ? "..." : "");
    if (mark != marks.end() && !mark->second.empty())
      html += fmt::format("<tr class=note><td></td><td>{}</td>\n", escape_code(mark->second));
  }
  return html + "</table>\n";
}

}  // namespace judge
