#include "classroom/given_marks.h"

#include <fmt/format.h>

#include "base/limits.h"
#include "base/unicode.h"

namespace judge {
namespace {

// A spreadsheet saves +2 as 2, and may save -10% as -0.1.
std::string doubt_about(const GivenMark& given, const MarkStep& step, double most) {
  constexpr double kCoarseScale = 20;
  if (given.is_checked) return "";
  if (may_lack_its_sign(given, step, most))
    return fmt::format(
        "the mark {0} replaces {1}; if you typed +{0}, a spreadsheet dropped the sign: put it in "
        "the column Adjust",
        given.amount, format_mark(step.before, most));
  if (given.kind == GivenMark::Kind::kPoints && given.amount != 0 && std::abs(given.amount) < 1 &&
      most > kCoarseScale)
    return fmt::format(
        "{0:+} is taken as points; if you typed {1:+g}%, a spreadsheet changed it: type '{1:+g}%",
        given.amount, given.amount * 100);
  return "";
}

}  // namespace

bool may_lack_its_sign(const GivenMark& given, const MarkStep& step, double most) {
  constexpr double kSmallShare = 0.2;
  return given.kind == GivenMark::Kind::kOutright && given.amount > 0 &&
         given.amount <= kSmallShare * most && step.before > 2 * given.amount;
}

GivenMark parse_given_mark(const std::string& cell, bool is_adjustment) {
  std::string text = replace_all(replace_all(plain_forms(cell), "\u2212", "-"), "\u2013", "-");
  text.erase(0, text.find_first_not_of("'=\" "));
  if (text.ends_with('"')) text.pop_back();
  const bool is_percent = text.ends_with('%');
  if (is_percent) text.pop_back();
  const bool has_sign = text.starts_with('+') || text.starts_with('-');
  const std::string digits(trim(text.substr(has_sign ? 1 : 0)));
  // "8,5" is how half of the world writes 8.5, but "1,000" may be a thousand.
  const bool has_decimal_comma = mentions(digits, ",") && digits.size() - digits.find(',') <= 3;
  const std::optional<double> size =
      parse_number(has_decimal_comma ? replace_all(digits, ",", ".") : digits);
  if (!size || *size > limits::kMaxPoints || digits.starts_with('+') || digits.starts_with('-'))
    throw InputError(fmt::format(
        "the mark '{}' is not a number; write it like 85, 8.5, +2, -3 or -10%", excerpt(cell)));
  const double amount = text.starts_with('-') ? -*size : *size;
  if (has_sign || is_adjustment)
    return {is_percent ? GivenMark::Kind::kPercent : GivenMark::Kind::kPoints, amount};
  if (!is_percent) return {.amount = amount};
  throw InputError(
      fmt::format("the mark '{}' has no sign, which a spreadsheet may have dropped; put it in the "
                  "column Adjust to add that much, or give points",
                  excerpt(cell)));
}

void doubt_given_marks(Gradebook& book) {
  const auto look = [&](const std::string& whose, const GivenMark& given, const MarkStep& step,
                        double most) {
    if (const std::string doubt = doubt_about(given, step, most); !doubt.empty())
      book.warnings.push_back(
          {"", 0,
           fmt::format("{}: {}. If it is right, write yes in the column Checked", whose, doubt)});
    if (step.after > most && step.after != step.before)
      book.warnings.push_back(
          {"", 0,
           fmt::format("{}: the mark {} is more than the full {}{}", whose, *step.after, most,
                       book.platform == Platform::kMoodle
                           ? ", and Moodle skips a total over its maximum"
                           : "")});
  };
  for (const Student& student : book.students) {
    for (std::size_t i = 0; i < book.problems.size(); ++i) {
      if (const std::optional<GivenMark>& given = student.marks[i].given)
        look(student.name + ", " + book.problems[i].problem().id, *given,
             book.mark_steps(student, i).back(), book.problems[i].max_mark());
    }
    if (student.given_total)
      look(student.name, *student.given_total, book.total_steps(student).back(), book.max_total());
  }
}

}  // namespace judge
