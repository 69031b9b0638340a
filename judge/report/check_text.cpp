#include "report/check_text.h"

#include <fmt/format.h>

#include "model/kept_answers.h"
#include "model/transcript.h"

namespace judge {
namespace {

constexpr std::size_t kPreviewLines = 12;
constexpr std::size_t kPreviewColumns = 76;
constexpr std::size_t kLogLines = 40;

std::string first_lines(const Preview& preview, std::size_t most_lines, std::size_t most_columns) {
  const std::vector<std::string_view> lines = split_lines(preview.text);
  std::string text;
  for (std::size_t i = 0; i < std::min(lines.size(), most_lines); ++i) {
    text += "    " + excerpt(replace_all(lines[i], "\t", "    "), most_columns) + '\n';
  }
  return preview.is_cut || lines.size() > most_lines ? text + "    ...\n" : text;
}

std::string format_conversation(const Preview& conversation, const Style& style) {
  constexpr std::size_t kFirstLines = 12;
  constexpr std::size_t kLastLines = 16;
  std::string text = "  conversation, from a second run (< the program reads, > it writes):\n";
  const std::string shown = shortened_transcript(conversation.text, kFirstLines, kLastLines);
  for (const std::string_view line : split_lines(shown)) {
    const bool is_said = line.starts_with('<') || line.starts_with('>');
    text += "    " +
            (is_said ? fmt::format("{} {}", line.front(), excerpt(line.substr(1), kPreviewColumns))
                     : style.dim(std::string(line))) +
            '\n';
  }
  return shown.empty() ? text + "    (nothing was said)\n" : text;
}

class CheckPrinter {
 public:
  CheckPrinter(const Report& report, const Style& style, std::size_t columns)
      : report_(report), style_(style), columns_(columns), tests_(report.tests()) {}

  std::string print() const {
    const std::string hints = format_hints(report_.hints, report_, style_);
    const std::string body =
        report_.compile.ok ? table() + failure() + beaten() + hints
                           : hints + first_lines({report_.compile.log}, kLogLines, 400) + '\n';
    return heading() + '\n' + body + format_verdict(report_, style_);
  }

 private:
  bool ran_a_program() const { return !report_.language.empty(); }

  std::string heading() const {
    Strings facts;
    if (ran_a_program()) facts = {report_.language, format_limits(report_.limits)};
    if (report_.time_factor != 1) {
      facts.push_back(fmt::format("time factor {}", report_.time_factor));
    }
    facts.push_back("sandbox: " + report_.sandbox);
    return fmt::format("{}  {}  {}\n", style_.bold(excerpt(report_.problem, 200)),
                       excerpt(report_.source, 200), style_.dim('(' + join(facts, ", ") + ')'));
  }

  std::string row(const TestResult& test, const std::string& margin,
                  std::size_t name_columns) const {
    const Verdict verdict = test.outcome.verdict;
    std::string usage;
    if (ran_a_program()) {
      const double milliseconds = to_milliseconds(test.cpu_time);
      usage = verdict == Verdict::kSkip
                  ? pad("", 20)
                  : fmt::format(" {:5.0f} ms {:6.1f} MiB", milliseconds,
                                static_cast<double>(test.memory_bytes) / kMiB);
    }
    const std::size_t used = name_columns + usage.size() + 13;
    const std::size_t room = columns_ == 0 ? 200 : columns_ - std::min(columns_, used);
    const bool show_message = verdict != Verdict::kAC && room >= 10;
    std::string line =
        fmt::format("  {}  {}{}", pad(margin + excerpt(test.name, 200), name_columns),
                    style_.verdict(verdict, pad(verdict_code(verdict), 4)), usage);
    std::string_view message = test.outcome.message;
    constexpr std::string_view kLeastTelling = "line 1: ";
    if (message.size() > room && message.starts_with(kLeastTelling)) {
      message.remove_prefix(kLeastTelling.size());
    }
    if (show_message) line += "  " + excerpt(message, message.size() <= room + 3 ? room + 3 : room);
    return line + '\n';
  }

  // Two spaces for each group that it is in.
  Strings group_margins() const {
    Strings margins;
    Strings open;
    for (const GroupResult& group : report_.groups) {
      while (!open.empty() && !group.name.starts_with(open.back())) open.pop_back();
      margins.push_back(pad("", 2 * open.size()));
      if (group.tests.empty()) open.push_back(group.name + '/');
    }
    return margins;
  }

  std::string group_heading(const GroupResult& group) const {
    std::string text = style_.bold(excerpt(group.name, 200));
    if ((group.max_score > 0 || group.score != 0) && report_.verdict != Verdict::kJE)
      text += "  " + format_points(group.score, group.max_score);
    if (group.includes.empty()) return text + '\n';
    // The rows below do not tell all that it was judged on.
    return fmt::format("{}  {}  {}\n", text,
                       style_.verdict(group.verdict, std::string(verdict_code(group.verdict))),
                       style_.dim("with the tests of " + excerpt(join(group.includes, ", "), 200)));
  }

  std::string table() const {
    const std::vector<GroupResult>& groups = report_.groups;
    const Strings margins = group_margins();
    std::size_t name_columns = 0;
    for (std::size_t i = 0; i < groups.size(); ++i) {
      for (const TestResult& test : groups[i].tests)
        name_columns = std::max(name_columns, display_width(margins[i] + excerpt(test.name, 200)));
    }
    std::string text;
    for (std::size_t i = 0; i < groups.size(); ++i) {
      if (groups.size() > 1) text += margins[i] + group_heading(groups[i]);
      for (const TestResult& test : groups[i].tests) text += row(test, margins[i], name_columns);
    }
    return text + '\n';
  }

  std::string failure() const {
    auto found = std::find_if(tests_.begin(), tests_.end(), [&](const TestResult* test) {
      return test->outcome.verdict == report_.verdict;
    });
    if (found == tests_.end() && !report_.fault.empty()) return indented(report_.fault, "") + '\n';
    if (found == tests_.end()) {  // An aggregator has given a verdict of its own.
      found = std::find_if(tests_.begin(), tests_.end(), [](const TestResult* test) {
        return is_failure(test->outcome.verdict);
      });
    }
    if (!is_failure(report_.verdict) || found == tests_.end()) return "";
    const TestResult& test = **found;
    if (!test.details && test.outcome.message.empty()) return "";  // it is withheld
    return fmt::format("{}\n{}\n", style_.bold("First failure: " + excerpt(test.name, 200)),
                       format_failure(test, style_, columns_));
  }

  std::string beaten() const {
    const std::string what = beaten_answers(report_);
    if (what.empty()) return "";
    return fmt::format(
        "{}\nThe setter can keep better outputs {}.\n\n",
        style_.notice("It " + printable(what) + '.'),
        ran_a_program() ? "with `judge regen --solution`" : "by copying them over the answers");
  }

  const Report& report_;
  const Style& style_;
  std::size_t columns_;
  std::vector<const TestResult*> tests_;
};

// "line 14: ", or "".
std::string hint_place(const Hint& hint, const Report& report, Locale locale) {
  if (hint.line == 0) return "";
  const bool is_obvious = Path(hint.file).filename() == Path(report.source).filename();
  if (locale == Locale::kChinese)
    return fmt::format("{}第 {} 行：", is_obvious ? "" : excerpt(hint.file) + ' ', hint.line);
  return fmt::format("{}line {}: ", is_obvious ? "" : excerpt(hint.file) + ", ", hint.line);
}

}  // namespace

std::string format_check(const Report& report, const Style& style, std::size_t columns) {
  return CheckPrinter(report, style, columns).print();
}

std::string format_side_by_side(const FailureDetails& details, const Style& style,
                                std::size_t columns, const Headings& headings) {
  constexpr std::size_t kMargins = 18;

  const std::size_t room =
      (std::clamp<std::size_t>(columns == 0 ? 100 : columns, 50, 220) - kMargins) / 2;
  const auto cell = [&](const std::optional<std::string>& line) {
    std::string text = line.value_or("(nothing)");
    for (std::size_t most = room; display_width(text) > room; --most) text = excerpt(*line, most);
    return text;
  };
  std::size_t width = headings.left.size();
  for (const DiffRow& row : details.rows)
    width = std::max(width, display_width(cell(row.expected)));
  std::string text = details.rows.empty()
                         ? ""
                         : style.dim(fmt::format("  {:>8}  {}  |  {}", "line",
                                                 pad(headings.left, width), headings.right)) +
                               '\n';
  bool is_shown_whole = false;
  bool is_first = true;
  for (const DiffRow& row : details.rows) {
    const std::string expected = pad(cell(row.expected), width);
    const std::string output = cell(row.output);
    text += fmt::format("  {}{:7}  {}  |  {}\n", row.differs ? '>' : ' ', row.line,
                        row.differs ? style.good(expected) : expected,
                        row.differs ? style.bad(output) : output);
    if (row.differs && std::exchange(is_first, false)) {
      is_shown_whole = display_width(row.expected.value_or("")) <= room &&
                       display_width(row.output.value_or("")) <= room;
    }
  }
  if (details.goes_on_after_rows()) text += style.dim(fmt::format("  {:>8}", "...")) + '\n';
  const std::uint64_t answer_line = details.answer_passage.value_or(Passage()).marked_line;
  if (!is_first && answer_line != details.output_passage.value_or(Passage()).marked_line) {
    text += style.dim(fmt::format("  The numbers are those of the right side. On the left, the "
                                  "difference is in line {}.",
                                  answer_line)) +
            '\n';
  }
  return is_shown_whole
             ? text
             : text + format_differing_lines(details.expected_line, details.output_line, headings);
}

std::string format_failure(const TestResult& test, const Style& style, std::size_t columns) {
  std::string text = indented(test.outcome.message, "  ");
  if (!test.details) return text;
  const FailureDetails& details = *test.details;
  text += format_side_by_side(details, style, columns);
  if (details.conversation) text += format_conversation(*details.conversation, style);
  if (details.has_only_conversation) return text;
  text += details.input.text.empty()
              ? "  input: (empty)\n"
              : "  input:\n" + first_lines(details.input, kPreviewLines, kPreviewColumns);
  if (details.errors.text.empty()) return text;
  return text + "  standard error:\n" +
         first_lines(details.errors, kPreviewLines, 2 * kPreviewColumns);
}

std::string format_hints(const std::vector<Hint>& hints, const Report& report, const Style& style) {
  const Locale locale = user_locale();
  const std::string label =
      locale == Locale::kChinese ? style.notice("提示：") : style.notice("Hint:") + ' ';
  std::string text;
  for (const Hint& hint : hints) {
    text += label + hint_place(hint, report, locale) + printable(hint_text(hint, locale)) + '\n';
    if (!hint.code.empty())
      text += fmt::format("{} {}\n", style.dim(fmt::format("{:7} |", hint.line)), hint.code);
  }
  return text.empty() ? "" : text + '\n';
}

std::string format_verdict(const Report& report, const Style& style) {
  const Verdict verdict = report.verdict;
  const std::string head =
      style.verdict(verdict, fmt::format("{} {}", verdict_code(verdict), verdict_meaning(verdict)));
  if (verdict == Verdict::kJE) return head + ": not the submission's fault, and no mark is given\n";
  std::string text =
      report.objective == Objective::kPoints
          ? fmt::format("{}: {} points", head, format_points(report.score, report.max_score))
          : fmt::format("{}: a score of {} ({})", head, format_score(report.score, report.score),
                        describe_objective(report.objective));
  if (report.grader_verdict == Verdict::kAC && is_rejection(verdict))
    text += ", which the problem accepts";
  if (report.compile.ok)
    text +=
        fmt::format(", {} of {} passed", report.passed(), counted(report.tests().size(), "test"));
  return text + (report.is_partial ? " (only the tests asked for)\n" : "\n");
}

std::string format_differing_lines(const std::optional<std::string>& expected,
                                   const std::optional<std::string>& output,
                                   const Headings& headings) {
  if (!expected && !output) return "";
  return fmt::format("  {:10}{}\n  {:10}{}\n", headings.left + ':', expected.value_or("(nothing)"),
                     headings.right + ':', output.value_or("(nothing)"));
}

std::string format_limits(const Limits& limits) {
  return format_duration(limits.time) + ", " + format_size(limits.memory_bytes);
}

}  // namespace judge
