#include "cli/submit_text.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cmath>

#include "base/encoding.h"
#include "report/check_text.h"

namespace judge {
namespace {

std::optional<Verdict> verdict_in(const json::value& result) {
  return parse_verdict(string_member(result.as_object(), "verdict"));
}

const json::object* first_failed_test(const json::object& details) {
  for (const json::value& test : details.at("tests").as_array()) {
    if (is_failure(verdict_in(test).value_or(Verdict::kSkip))) return &test.as_object();
  }
  return nullptr;
}

// In the server's words, since its release may have hints that this one lacks.
std::vector<Hint> hints_in(const json::object& details) {
  std::vector<Hint> hints;
  for (const json::value& value : details.at("hints").as_array()) {
    const json::object& given = value.as_object();
    Hint hint{.message = string_member(given, "message")};
    if (user_locale() == Locale::kChinese && given.contains("translations"))
      hint.message = string_member(given.at("translations").as_object(), "zh");
    if (given.at("line").is_number()) {
      hint.line = given.at("line").to_number<int>();
      hint.file = string_member(given, "file");
      hint.code = printable(string_member(given, "code"));
    }
    hints.push_back(std::move(hint));
  }
  return hints;
}

std::string points_in(const json::object& result) {
  return format_points(result.at("score").to_number<double>(),
                       result.at("max_score").to_number<double>());
}

std::string describe_samples(const json::object& details) {
  const json::array& tests = details.at("tests").as_array();
  if (tests.empty()) return "It compiled. The problem has no samples, so nothing is known to pass";
  if (known_verdict(details) == Verdict::kJE)
    return "It compiled, but the judge failed on a sample";
  const std::size_t passed = std::ranges::count(tests, Verdict::kAC, verdict_in);
  if (passed == tests.size()) return "It compiled, and passed the samples";
  return fmt::format("It compiled, and failed the samples: {} of {} passed", passed, tests.size());
}

std::string describe_verdict(const json::object& details, Verdict verdict, const Style& style) {
  const auto head = [&](Verdict shown) {
    return style.verdict(shown, fmt::format("{} {}", verdict_code(shown), verdict_meaning(shown)));
  };
  if (verdict == Verdict::kJE)
    return head(verdict) + ": not your fault, and it costs nothing; the jury is told\n";
  if (!details.at("score").is_number() || !details.at("max_score").is_number())
    return head(verdict) + '\n';
  if (is_rejection(verdict) && details.at("score").to_number<double>() > 0) {
    return fmt::format("{}: {} points ({} {} on some tests)\n",
                       style.verdict(Verdict::kPC, "Partial score"), points_in(details),
                       verdict_code(verdict), verdict_meaning(verdict));
  }
  return fmt::format("{}: {} points\n", head(verdict), points_in(details));
}

std::string describe_groups(const json::object& details) {
  Strings parts;
  for (const json::value& value : details.at("groups").as_array()) {
    const json::object& group = value.as_object();
    if (group.at("max_score").to_number<double>() <= 0 || group.contains("subtask")) continue;
    parts.push_back(fmt::format("  {}: {} {}\n", excerpt(string_member(group, "name")),
                                points_in(group), excerpt(string_member(group, "verdict"))));
  }
  return parts.size() > 1 ? join(parts, "") : "";
}

std::string describe_time(const json::value& time, const std::string& time_zone) {
  const std::string text = excerpt(time.as_string());
  return fmt::format("{} ({})", replace_all(text.substr(0, 16), "T", " "), excerpt(time_zone));
}

std::string mark_in(const json::value& mark) {
  return fmt::format("{:.10g}", mark.to_number<double>());
}

std::string describe_count(const json::object& receipt, const json::object& assignment,
                           const json::object& problem) {
  const std::string counted_id = string_member(problem, "counted_id");
  const std::string rule = excerpt(string_member(assignment, "counts"));
  if (counted_id.empty()) return fmt::format("Your {} attempt will count.\n", rule);
  if (counted_id == string_member(receipt, "id"))
    return fmt::format("This attempt counts, as your {}.\n", rule);
  return fmt::format("Submission {} counts instead, as your {}.\n", excerpt(counted_id), rule);
}

std::string describe_mark(const json::object& assignment, const json::object& work) {
  if (work.at("mark").is_null()) return "";
  std::string text =
      fmt::format("Your mark for {} is {} of {}", excerpt(string_member(assignment, "id")),
                  mark_in(work.at("mark")), mark_in(assignment.at("max_mark")));
  if (work.at("automatic") != work.at("earned")) {
    text += fmt::format("; the late penalty of {} turned {} into {}",
                        excerpt(string_member(assignment, "late_penalty")),
                        mark_in(work.at("earned")), mark_in(work.at("automatic")));
  }
  return text +
         (work.at("pending").as_bool() ? ", with some attempts still to be judged.\n" : ".\n");
}

}  // namespace

Verdict known_verdict(const json::object& details) {
  if (const auto verdict = parse_verdict(string_member(details, "verdict"))) return *verdict;
  const json::object* test = first_failed_test(details);
  return test != nullptr ? verdict_in(*test).value_or(Verdict::kJE) : Verdict::kAC;
}

std::string describe_details(const json::object& details, const std::string& source,
                             const std::string& shown_when) {
  const Style style = Style::for_stream(STDOUT_FILENO);
  const std::optional<Verdict> verdict = parse_verdict(string_member(details, "verdict"));
  if (const json::value* ruling = details.if_contains("override"); ruling && ruling->is_object()) {
    return fmt::format("The jury set this result, in place of {}:\n{}{}",
                       excerpt(string_member(ruling->as_object(), "verdict")),
                       indented(string_member(ruling->as_object(), "reason"), "  "),
                       describe_verdict(details, known_verdict(details), style));
  }
  std::string text;
  if (verdict == Verdict::kCE)
    text += indented(string_member(details.at("compile").as_object(), "log"), "  ");
  if (const json::object* test = first_failed_test(details)) {
    text += fmt::format("{}: {} {}\n", excerpt(string_member(*test, "name")),
                        excerpt(string_member(*test, "verdict")),
                        excerpt(string_member(*test, "message"), 300));
  }
  text += format_hints(hints_in(details), {.source = source}, style);
  if (!verdict)
    return text + describe_samples(details) + ". The result is shown " + shown_when + ".\n";
  if (verdict != Verdict::kAC && verdict != Verdict::kCE) text += describe_groups(details);
  return text + describe_verdict(details, *verdict, style);
}

std::string describe_lateness(const json::object& receipt) {
  const auto seconds = static_cast<long>(std::ceil(receipt.at("late_s").to_number<double>()));
  if (seconds <= 0) return "";
  if (seconds < 60) return fmt::format(", {} s late", seconds);
  const long minutes = seconds / 60;
  Strings parts;
  if (minutes >= 24 * 60) parts.push_back(counted(minutes / (24 * 60), "day"));
  if (minutes / 60 % 24 != 0) parts.push_back(fmt::format("{} h", minutes / 60 % 24));
  if (minutes % 60 != 0) parts.push_back(fmt::format("{} min", minutes % 60));
  return ", " + join(parts, " ") + " late";
}

std::string describe_work(const json::object& receipt, const json::object& assignment,
                          const std::string& time_zone) {
  const json::object& work = assignment.at("work").as_object();
  std::string text;
  for (const json::value& problem : work.at("problems").as_array()) {
    if (problem.at("problem_id") != receipt.at("problem_id")) continue;
    text += describe_count(receipt, assignment, problem.as_object());
    if (work.at("attempts").is_null()) continue;
    const int allowed = work.at("attempts").to_number<int>();
    text += fmt::format("Attempts left at this problem: {} of {}.\n",
                        std::max(0, allowed - problem.at("attempts").to_number<int>()), allowed);
  }
  if (!work.at("due").is_null()) {
    text += fmt::format("Your deadline {} {}.\n", describe_lateness(receipt).empty() ? "is" : "was",
                        describe_time(work.at("due"), time_zone));
  }
  return text + describe_mark(assignment, work);
}

}  // namespace judge
