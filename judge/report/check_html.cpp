#include "report/check_html.h"

#include <fmt/format.h>

#include "model/transcript.h"
#include "report/check_text.h"
#include "report/html_parts.h"

namespace judge {
namespace {

double in_mib(std::uint64_t bytes) {
  return static_cast<double>(bytes) / kMiB;
}

json::object preview_fields(const Preview& preview) {
  return {{"text", preview.text}, {"is_cut", preview.is_cut}};
}

json::object difference_row(const DiffRow& row) {
  const auto side = [](const std::optional<std::string>& line) {
    return json::object{{"text", line.value_or("")}, {"exists", line.has_value()}};
  };
  return {{"line", row.line},
          {"differs", row.differs},
          {"sides", {side(row.expected), side(row.output)}}};
}

json::value conversation_fields(const FailureDetails& details, Locale locale) {
  if (!details.conversation) return nullptr;
  return preview_fields({with_notes_in(locale, details.conversation->text)});
}

json::array failure_details(const Report& report, Locale locale) {
  json::array failures;
  for (const TestResult* test : report.tests()) {
    if (!test->details) continue;
    failures.push_back(
        {{"verdict", verdict_label(test->outcome.verdict, locale)},
         {"name", test->name},
         {"message", test->outcome.message},
         {"input", test->details->has_only_conversation ? json::value()
                                                        : preview_fields(test->details->input)},
         {"conversation", conversation_fields(*test->details, locale)},
         {"rows", array_of(test->details->rows, difference_row)},
         {"goes_on", test->details->goes_on_after_rows()},
         {"errors", preview_fields(test->details->errors)}});
  }
  return failures;
}

json::array usage_charts(const Report& report, Locale locale) {
  std::vector<Bar> times;
  std::vector<Bar> memories;
  for (const TestResult* test : report.tests()) {
    const char* kind = verdict_class(test->outcome.verdict);
    times.push_back({test->name, to_milliseconds(test->cpu_time), kind});
    memories.push_back({test->name, in_mib(test->memory_bytes), kind});
  }
  return {
      bar_chart(page_words("time_chart", locale), times, "ms", to_milliseconds(report.limits.time)),
      bar_chart(page_words("memory_chart", locale), memories, "MiB",
                in_mib(report.limits.memory_bytes))};
}

json::array test_table(const Report& report, Locale locale) {
  const auto row = [&](const TestResult& test) -> json::object {
    const Verdict verdict = test.outcome.verdict;
    return {{"name", test.name},
            {"verdict", verdict_label(verdict, locale)},
            {"failed", is_failure(verdict)},
            {"ran", verdict != Verdict::kSkip && !report.language.empty()},
            {"ms", decimals(to_milliseconds(test.cpu_time), 0)},
            {"mib", decimals(in_mib(test.memory_bytes), 1)},
            {"message", test.outcome.message}};
  };
  return array_of(report.groups, [&](const GroupResult& group) -> json::object {
    const bool is_scored =
        (group.max_score > 0 || group.score != 0) && report.verdict != Verdict::kJE;
    return {{"has_heading", report.groups.size() > 1},
            {"name", group.name},
            {"points", is_scored ? format_points(group.score, group.max_score) : ""},
            {"tests", array_of(group.tests, row)}};
  });
}

json::object outcome_fields(const Report& report, Locale locale) {
  json::object fields = verdict_label(report.verdict, locale);
  fields.insert({{"summary", trim(format_verdict(report, Style()))},
                 {"is_marked", report.verdict != Verdict::kJE},
                 {"points", report.objective == Objective::kPoints
                                ? format_points(report.score, report.max_score)
                                : format_score(report.score, report.score)},
                 {"compiled", report.compile.ok},
                 {"passed", report.passed()},
                 {"count", report.tests().size()},
                 {"is_partial", report.is_partial}});
  return fields;
}

}  // namespace

Report number_secret_tests(Report report, Locale locale) {
  int number = 0;
  for (GroupResult& group : report.groups) {
    for (TestResult& test : group.tests) {
      ++number;
      if (!group.is_public || test.has_secret_data)
        test.name = fmt::format("{} {}", page_words("test", locale), number);
    }
  }
  return report;
}

json::object check_section(const Report& report, const FileTexts& sources, Locale locale,
                           const std::string& mode) {
  const auto card = [&](const Hint& hint) -> json::object {
    return {{"message", hint_text(hint, locale)},
            {"line", hint.line > 0 ? json::value(hint.line) : nullptr},
            {"file", sources.size() > 1 ? hint.file : ""},
            {"code", hint.code}};
  };
  const auto listing = [&](const auto& file) {
    std::map<int, std::string> marks;
    for (const Hint& hint : report.hints) {
      if (hint.file == file.first) marks.emplace(hint.line, hint_text(hint, locale));
    }
    return source_listing(file.first, file.second, marks, mode);
  };
  return {{"kind", verdict_class(report.verdict)},
          {"outcome", outcome_fields(report, locale)},
          {"file", Path(report.source).filename().string()},
          {"language", report.language},
          {"limits", format_limits(report.limits)},
          {"hints", array_of(report.hints, card)},
          {"compiled", report.compile.ok},
          {"log", preview_fields({report.compile.log})},
          {"failures", failure_details(report, locale)},
          {"sources", array_of(sources, listing)},
          {"charts", usage_charts(report, locale)},
          {"groups", test_table(report, locale)}};
}

std::string check_page(const Report& report, const FileTexts& sources, Locale locale) {
  const std::string title = fmt::format("{}: {}", report.problem, verdict_code(report.verdict));
  return render_page("check",
                     {{"title", title},
                      {"problem", report.problem},
                      {"check", check_section(report, sources, locale, "")}},
                     {.locale = locale});
}

}  // namespace judge
