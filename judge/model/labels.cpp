#include "model/labels.h"

#include <fmt/format.h>
#include <fnmatch.h>

namespace judge {
namespace {

void expand_braces(const std::string& glob, Strings& globs) {
  constexpr std::size_t kMostGlobs = 4096;
  const std::size_t close = glob.find('}');
  const std::size_t open = glob.rfind('{', close);
  if (close == std::string::npos || open == std::string::npos) return globs.push_back(glob);
  for (const std::string_view choice :
       split(std::string_view(glob).substr(open + 1, close - open - 1), ',')) {
    if (globs.size() < kMostGlobs)
      expand_braces(glob.substr(0, open) + std::string(trim(choice)) + glob.substr(close + 1),
                    globs);
  }
}

// Of the outermost groups that match.
double score_on(const std::string& tests, const Report& report) {
  if (tests == "*") return report.score;
  double score = 0;
  std::string counted = "/";
  for (const GroupResult& group : report.groups) {
    if (group.name.starts_with(counted) || !matches_path(tests, group.name)) continue;
    score += group.score;
    counted = group.name + '/';
  }
  return score;
}

// Where a grader accepts it, any score but the best will do.
std::string unmet_partial(const Report& report) {
  constexpr double kLeast = 1e-6;
  if (report.grader_verdict ? report.grader_verdict != Verdict::kAC : report.score < kLeast)
    return fmt::format("it must be accepted in part, but gets {} with a score of {:g}",
                       verdict_code(report.verdict), report.score);
  if (report.objective == Objective::kPoints && report.score > report.max_score - kLeast)
    return "it must be accepted in part, but gets full marks";
  return "";
}

std::string unmet_rule(const Expectation& rule, const Report& report) {
  bool has_required = rule.required.empty();
  bool has_message = rule.message.empty();
  bool has_tests = false;
  for (const TestResult* test : report.tests()) {
    const Verdict verdict = test->outcome.verdict;
    if (!matches_path(rule.tests, test->name)) continue;
    if (verdict == Verdict::kSkip) {
      if (rule.tests == "*" || rule.permitted.empty() ||
          std::ranges::any_of(rule.permitted, is_rejection))
        continue;
      return fmt::format("it must pass {}, which is skipped ({})", test->name,
                         test->outcome.message);
    }
    if (!rule.permitted.empty() && !contains(rule.permitted, verdict)) {
      return fmt::format("it may get only {}, but gets {} on {} ({})", codes_of(rule.permitted),
                         verdict_code(verdict), test->name, test->outcome.message);
    }
    has_tests = true;
    has_required |= contains(rule.required, verdict);
    has_message |= mentions(test->outcome.message, rule.message);
  }
  if (!has_message)
    return fmt::format("the checker must say '{}' of it, but no message that is shown does",
                       excerpt(rule.message));
  if (has_tests && !has_required)
    return fmt::format("it must get {} on some test{}, but does not", codes_of(rule.required),
                       rule.tests == "*" ? "" : " of " + rule.tests);
  const double score = score_on(rule.tests, report);
  if (!rule.score || rule.score->holds(score)) return "";
  return fmt::format("it must score from {:g} to {:g}, but scores {:g}", rule.score->least,
                     rule.score->most, score);
}

// The first of the group's own tests that gets its verdict, to follow that verdict.
std::string witness_in(const GroupResult& group, const Report& report) {
  if (!is_failure(group.verdict)) return "";
  for (const TestResult* test : report.tests()) {
    if (test->outcome.verdict == group.verdict && test->name.starts_with(group.name + '/'))
      return fmt::format(" on {} ({})", test->name, test->outcome.message);
  }
  return "";
}

}  // namespace

std::string codes_of(const std::vector<Verdict>& verdicts) {
  Strings codes;
  for (const Verdict verdict : verdicts) codes.emplace_back(verdict_code(verdict));
  return join(codes, " or ");
}

std::string describe_score(const ScoreRange& range) {
  return range.least == range.most ? fmt::format("{}", range.least)
                                   : fmt::format("{} to {}", range.least, range.most);
}

Strings unmet_by_group(const LabelledSolution& solution, const Report& report,
                       const Report& unhindered) {
  Strings unmet;
  if (!report.compile.ok) return unmet;  // which unmet_label() tells
  for (const auto& [name, expected] : solution.groups) {
    const auto group = std::ranges::find(unhindered.groups, name, &GroupResult::name);
    if (group == unhindered.groups.end() || contains(expected, group->verdict)) continue;
    unmet.push_back(fmt::format("in group '{}' it must get {}, but {}", name, codes_of(expected),
                                group->verdict == Verdict::kAC
                                    ? "passes every test, so the group's tests are weak"
                                    : fmt::format("gets {}{}", verdict_code(group->verdict),
                                                  witness_in(*group, unhindered))));
  }
  if (solution.score && !solution.score->holds(report.score)) {
    unmet.push_back(fmt::format("it must score {}, but scores {:g}",
                                describe_score(*solution.score), report.score));
  }
  return unmet;
}

bool matches_path(const std::string& glob, const std::string& path) {
  Strings globs;
  expand_braces(glob, globs);
  return std::any_of(globs.begin(), globs.end(), [&](const std::string& each) {
    return fnmatch(each.c_str(), path.c_str(), FNM_PATHNAME | FNM_LEADING_DIR) == 0;
  });
}

std::string unmet_label(const LabelledSolution& solution, const Report& report) {
  if (solution.is_partly_accepted && report.verdict != Verdict::kCE &&
      report.verdict != Verdict::kJE)
    return unmet_partial(report);
  if (solution.verdict_is_enough && contains(solution.expected, report.verdict)) return "";
  const bool names_no_verdict =
      solution.expected.empty() && (solution.score || !solution.groups.empty());
  if (names_no_verdict && report.verdict != Verdict::kCE && report.verdict != Verdict::kJE)
    return "";
  std::string why = names_no_verdict
                        ? fmt::format("it gets {}", verdict_code(report.verdict))
                        : fmt::format("it must get {}, but gets {}", codes_of(solution.expected),
                                      verdict_code(report.verdict));
  if (report.verdict == Verdict::kCE)
    return fmt::format("{}. The compiler says:\n{}", why, trim(report.compile.log));
  if (!solution.rules.empty() && report.verdict != Verdict::kJE) {
    for (const Expectation& rule : solution.rules) {
      if (std::string unmet = unmet_rule(rule, report); !unmet.empty()) return unmet;
    }
    return "";
  }
  for (const TestResult* test : report.tests()) {
    if (test->outcome.verdict == report.verdict && is_failure(report.verdict))
      return fmt::format("{} on {} ({})", why, test->name, test->outcome.message);
  }
  return why;
}

}  // namespace judge
