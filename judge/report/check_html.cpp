#include "report/check_html.h"

#include <fmt/format.h>

#include "report/check_text.h"
#include "report/html_parts.h"
#include "report/markup.h"

namespace judge {
namespace {

double in_mib(std::uint64_t bytes) {
  return static_cast<double>(bytes) / kMiB;
}

std::string hint_cards(const Report& report) {
  std::string html;
  for (const Hint& hint : report.hints) {
    html += fmt::format("<div class=\"card hint\"><p><b>Hint:</b> {}</p>{}</div>\n",
                        escape_code(hint_place(hint, report) + hint.message),
                        hint.code.empty() ? "" : "<pre>" + escape_html(hint.code) + "</pre>");
  }
  return html;
}

std::string labelled_text(std::string_view label, const Preview& preview) {
  return fmt::format("<div><small>{}</small><pre>\n{}{}</pre></div>\n", label,
                     preview.text.empty() ? "(empty)" : escape_code(preview.text),
                     preview.is_cut ? "..." : "");
}

std::string difference_table(const std::vector<DiffRow>& rows) {
  if (rows.empty()) return "";
  const auto cell = [](const std::optional<std::string>& line) {
    return line ? escape_html(*line) : "<i class=dim>(nothing)</i>";
  };
  std::string html =
      "<div><small>Difference</small><table class=code><tr><th>line<th>expected<th>output\n";
  for (const DiffRow& row : rows) {
    html += fmt::format("<tr{}<td>{}{}</td><td>{}</td><td>{}</td>\n",
                        row.differs ? " class=marked>" : ">", row.differs ? "▶" : "", row.line,
                        cell(row.expected), cell(row.output));
  }
  return html + "</table></div>\n";
}

std::string failure_details(const Report& report) {
  std::string html;
  for (const TestResult* test : report.tests()) {
    if (!test->details) continue;
    const FailureDetails& details = *test->details;
    html += fmt::format(
        "<details{}><summary>{} {}: {}</summary>\n<div class=columns>{}{}{}</div></details>\n",
        html.empty() ? " open" : "", verdict_label(test->outcome.verdict), escape_code(test->name),
        escape_code(test->outcome.message), labelled_text("Input", details.input),
        difference_table(details.rows),
        details.errors.text.empty() ? "" : labelled_text("Standard error", details.errors));
  }
  return html.empty() ? "" : "<h3>First failures</h3>\n" + html;
}

std::string usage_charts(const Report& report) {
  if (report.language.empty()) return "";
  std::vector<Bar> times;
  std::vector<Bar> memories;
  for (const TestResult* test : report.tests()) {
    const char* kind = verdict_class(test->outcome.verdict);
    times.push_back({test->name, to_milliseconds(test->cpu_time), kind});
    memories.push_back({test->name, in_mib(test->memory_bytes), kind});
  }
  return fmt::format(
      "<div class=columns>{}{}</div>\n",
      bar_chart("CPU time of each test", times, "ms", to_milliseconds(report.limits.time)),
      bar_chart("Memory of each test", memories, "MiB", in_mib(report.limits.memory_bytes)));
}

std::string test_table(const Report& report) {
  std::string html =
      "<div class=wide><table><tr><th>Test<th>Verdict<th class=number>Time<th "
      "class=number>Memory<th>\n";
  for (const GroupResult& group : report.groups) {
    if (report.groups.size() > 1) {
      html +=
          fmt::format("<tr><th colspan=5>{} <span class=dim>{}</span>\n", escape_code(group.name),
                      group.max_score > 0 && report.verdict != Verdict::kJE
                          ? format_points(group.score, group.max_score)
                          : "");
    }
    for (const TestResult& test : group.tests) {
      const bool ran = test.outcome.verdict != Verdict::kSkip && !report.language.empty();
      const bool is_withheld = is_failure(test.outcome.verdict) && test.outcome.message.empty();
      html += fmt::format(
          "<tr><td class=whole>{}<td>{}<td class=number>{}<td class=number>{}<td>{}\n",
          escape_code(test.name), verdict_label(test.outcome.verdict),
          ran ? fmt::format("{:.0f} ms", to_milliseconds(test.cpu_time)) : "",
          ran ? fmt::format("{:.1f} MiB", in_mib(test.memory_bytes)) : "",
          is_withheld ? "<span class=dim>a secret test</span>" : escape_code(test.outcome.message));
    }
  }
  return html + "</table></div>\n";
}

std::string marked_sources(const Report& report, const FileTexts& sources) {
  std::string html;
  for (const auto& [name, text] : sources) {
    std::map<int, std::string> marks;
    for (const Hint& hint : report.hints) {
      if (hint.file == name) marks.emplace(hint.line, hint.message);
    }
    html += fmt::format("<h3>{}</h3>\n{}", escape_code(name), source_listing(text, marks));
  }
  return html;
}

}  // namespace

std::string check_section(const Report& report, const FileTexts& sources) {
  const std::string facts = report.language.empty() ? ""
                                                    : fmt::format(" · {} · {}", report.language,
                                                                  format_limits(report.limits));
  std::string html =
      fmt::format("<div class=\"card {}\"><b>{}</b><p><small>{}</small></p></div>\n",
                  verdict_class(report.verdict), escape_html(trim(format_verdict(report, Style()))),
                  escape_code(Path(report.source).filename().string() + facts));
  html += hint_cards(report);
  if (!report.compile.ok) html += labelled_text("The compiler says", {report.compile.log});
  html += failure_details(report) + marked_sources(report, sources);
  return report.compile.ok ? html + "<h3>Tests</h3>\n" + usage_charts(report) + test_table(report)
                           : html;
}

std::string check_page(const Report& report, const FileTexts& sources) {
  return report_page(
      fmt::format("{}: {}", report.problem, verdict_code(report.verdict)),
      fmt::format("<h1>{}</h1>\n{}", escape_code(report.problem), check_section(report, sources)));
}

}  // namespace judge
