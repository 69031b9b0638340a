#include "classroom/flags.h"

#include <fmt/format.h>

#include "classroom/copies_summary.h"

namespace judge {
namespace {

// In the order of Flag::Kind, and of Locale.
constexpr const char* kFlagWords[][2] = {
    {"mark overridden", "分数由教师给定"},
    {"mark adjusted by {change}", "教师调整 {change}"},
    {"JE, so no mark", "评测出错（JE），暂无分数"},
    {"unmatched files to look at", "有未能对应的文件，待确认"},
    {"not handed in", "未提交"},
    {"a later file cannot be read", "较新的文件无法读取"},
    {"wrong name: expected {expected}, found {found}", "文件名错误：应为 {expected}，实为 {found}"},
    {"wrong case, which an exam on Linux refuses: expected {expected}, found {found}",
     "文件名大小写有误，正式比赛不得分：应为 {expected}，实为 {found}"},
    {"file changed since the override", "教师改分后文件有变动"},
    {"similar to {partners}", "与 {partners} 的代码相似"},
    {"missing: nothing handed in", "缺交：未提交任何文件"},
    {"not all judged yet", "尚未全部评测"},
    {"late", "迟交"},
    {"late penalty {change}{late_by}", "迟交扣分 {change}{late_by}"},
    {"time of handing in unknown", "提交时间未知，待确认"},
    {"not on the roster", "不在名单中"},
    {"total overridden", "总分由教师给定"},
    {"total adjusted by {change}", "教师调整总分 {change}"}};
static_assert(std::size(kFlagWords) == static_cast<int>(Flag::Kind::kTotalAdjusted) + 1);

void flag_steps(const std::vector<MarkStep>& steps, const std::string& problem,
                std::vector<Flag>& flags) {
  using enum Flag::Kind;
  const bool is_total = problem.empty();
  if (steps.back().kind == MarkStep::Kind::kGiven)
    return flags.push_back({is_total ? kTotalOverridden : kMarkOverridden, problem});
  for (const MarkStep& step : steps) {
    if (step.kind == MarkStep::Kind::kAdjusted)
      flags.push_back({is_total ? kTotalAdjusted : kMarkAdjusted, problem, {}, step});
    if (step.kind == MarkStep::Kind::kLate && step.before)
      flags.push_back({step.after ? kLatePenalty : kTimeUnknown, problem, {}, step});
  }
}

std::optional<Flag::Kind> flag_of_files(const Student& student, const Mark& work) {
  using enum Flag::Kind;
  if (work.verdict == Verdict::kJE) return kJudgeError;
  if (work.is_undecided && student.awaits_results) return std::nullopt;
  if (work.is_undecided) return work.is_handed_in() ? kUnreadableFile : kUnmatchedFiles;
  if (work.wrong_name) return work.is_handed_in() ? kWrongCase : kWrongName;
  if (!work.is_handed_in() && !student.files.empty()) return kNotHandedIn;
  return std::nullopt;
}

}  // namespace

std::vector<Flag> flags_of(const Gradebook& book, const Student& student) {
  using enum Flag::Kind;
  std::vector<Flag> flags;
  for (std::size_t i = 0; i < book.problems.size(); ++i) {
    const Mark& work = student.marks[i];
    const std::string& id = book.problems[i].problem().id;
    const std::vector<MarkStep> steps = book.mark_steps(student, i);
    const std::optional<Flag::Kind> kind = flag_of_files(student, work);
    if (kind && steps.back().kind != MarkStep::Kind::kGiven)
      flags.push_back({*kind, id, work.wrong_name.value_or(WrongName())});
    flag_steps(steps, id, flags);
    if (work.has_changed_since) flags.push_back({kChangedUnderOverride, id});
    if (const std::string partners = flagged_partners(book, work); !partners.empty())
      flags.push_back({kSimilar, id, {}, {}, partners});
  }
  if (student.files.empty()) flags.push_back({kNothingHandedIn});
  if (student.awaits_results) flags.push_back({kAwaitsResults});
  if (student.is_late) flags.push_back({kLate});
  if (student.is_missing_from_roster) flags.push_back({kNotOnRoster});
  flag_steps(book.total_steps(student), "", flags);
  if (student.has_changed_since) flags.push_back({kChangedUnderOverride});
  return flags;
}

std::string flag_text(const Flag& flag, Locale locale) {
  const std::string late_by = format_lateness(flag.step.late_by, locale);
  return (flag.problem.empty() ? "" : flag.problem + ": ") +
         fmt::format(
             fmt::runtime(kFlagWords[static_cast<int>(flag.kind)][static_cast<int>(locale)]),
             fmt::arg("change", format_change(flag.step)), fmt::arg("expected", flag.name.expected),
             fmt::arg("found", flag.name.found), fmt::arg("partners", flag.partners),
             fmt::arg("late_by", late_by.empty() ? "" : " (" + late_by + ')'));
}

std::string format_change(const MarkStep& step) {
  return fmt::format("{:+}{}", step.amount, step.is_percent ? "%" : "");
}

std::string format_lateness(Span late_by, Locale locale) {
  using namespace std::chrono;
  const std::tuple<Span, const char*, const char*> units[] = {
      {days(1), "day", "天"}, {hours(1), "hour", "小时"}, {minutes(1), "minute", "分钟"}};
  Span left = late_by > days(1) ? Span(ceil<hours>(late_by)) : Span(ceil<minutes>(late_by));
  Strings parts;
  for (const auto& [length, english, chinese] : units) {
    const std::size_t count = left / length;
    left %= length;
    if (count > 0)
      parts.push_back(locale == Locale::kChinese ? fmt::format("{} {}", count, chinese)
                                                 : counted(count, english));
  }
  return join(parts, " ");
}

}  // namespace judge
