#include "classroom/gradebook.h"

#include <cmath>

#include "classroom/flags.h"
#include "report/style.h"

namespace judge {
namespace {

// Takes off the error of binary fractions, so that marks add up as they do on paper.
double tidied(double mark) {
  constexpr double kScale = 1e9;
  return std::round(mark * kScale) / kScale;
}

bool is_outright(const std::optional<GivenMark>& given) {
  return given && given->kind == GivenMark::Kind::kOutright;
}

// `at_stake` is the part of the mark that late work earned.
void add_late_step(const LatePenalty& rule, const Lateness& late, double at_stake,
                   std::vector<MarkStep>& steps) {
  if ((!late.is_late && !late.is_held) || at_stake <= 0) return;
  MarkStep step{
      .kind = MarkStep::Kind::kLate, .before = steps.back().after, .is_percent = rule.is_percent};
  if (!late.is_held) {
    const Span by = std::max(late.by, Span(1));
    step.late_by = late.by;
    step.amount = -tidied(rule.is_percent ? rule.cost(by) : rule.loss(at_stake, by));
    if (step.before) step.after = tidied(*step.before - rule.loss(at_stake, by));
  }
  steps.push_back(step);
}

void add_given_step(const std::optional<GivenMark>& given, std::vector<MarkStep>& steps) {
  if (!given) return;
  MarkStep step{.kind = is_outright(given) ? MarkStep::Kind::kGiven : MarkStep::Kind::kAdjusted,
                .before = steps.back().after,
                .amount = given->amount,
                .is_percent = given->kind == GivenMark::Kind::kPercent};
  if (is_outright(given)) {
    step.after = given->amount;
  } else if (step.before) {
    const double added = step.is_percent ? *step.before * step.amount / 100 : step.amount;
    step.after = std::max(0.0, tidied(*step.before + added));
  }
  steps.push_back(step);
}

}  // namespace

double GradedProblem::max_mark() const {
  return tidied(plan.points.total() * weight);
}

FileSet Mark::open() const {
  FileSet opened;
  for (const auto& [name, file] : files) opened[name] = file->open();
  return opened;
}

double Gradebook::max_total() const {
  double sum = rubric_points;
  for (const GradedProblem& each : problems) sum += each.max_mark();
  return tidied(sum);
}

std::vector<MarkStep> Gradebook::mark_steps(const Student& student, std::size_t problem) const {
  const Mark& work = student.marks[problem];
  std::vector<MarkStep> steps = {{.amount = problems[problem].weight}};
  if (!work.is_undecided && work.verdict != Verdict::kJE) {
    steps[0].before = work.score;
    steps[0].after = tidied(work.score * problems[problem].weight);
  }
  if (late_penalty && late_penalty->is_percent)
    add_late_step(*late_penalty, work.lateness, steps[0].after.value_or(0), steps);
  add_given_step(work.given, steps);
  return steps;
}

std::vector<MarkStep> Gradebook::total_steps(const Student& student) const {
  std::optional<double> sum = 0;
  double late_marks = 0;
  Lateness latest;
  for (std::size_t i = 0; i < problems.size(); ++i) {
    const std::optional<double> earned = mark(student, i);
    sum = sum && earned ? std::optional(tidied(*sum + *earned)) : std::nullopt;
    const Mark& work = student.marks[i];
    const Lateness& late = work.lateness;
    if (earned <= 0 || is_outright(work.given) || (!late.is_late && !late.is_held)) continue;
    late_marks += earned.value_or(0);
    latest = {true, std::max(latest.by, late.by), latest.is_held || late.is_held};
  }
  std::vector<MarkStep> steps = {{.kind = MarkStep::Kind::kSum, .after = sum}};
  // Points are taken off once, however many problems are late.
  if (late_penalty && !late_penalty->is_percent)
    add_late_step(*late_penalty, latest, late_marks, steps);
  if (student.rubric) add_given_step(GivenMark{GivenMark::Kind::kPoints, *student.rubric}, steps);
  add_given_step(student.given_total, steps);
  return steps;
}

std::optional<double> Gradebook::mark(const Student& student, std::size_t problem) const {
  return mark_steps(student, problem).back().after;
}

std::optional<double> Gradebook::total(const Student& student) const {
  return total_steps(student).back().after;
}

Strings Gradebook::flags(const Student& student, Locale words) const {
  Strings texts;
  for (const Flag& flag : flags_of(*this, student)) texts.push_back(flag_text(flag, words));
  return texts;
}

std::string Gradebook::comments(const Student& student) const {
  Strings parts;
  if (!student.comment.empty()) parts.push_back(student.comment);
  for (std::size_t i = 0; i < problems.size(); ++i) {
    if (!student.marks[i].comment.empty())
      parts.push_back(problems[i].problem().id + ": " + student.marks[i].comment);
  }
  return join(parts, "; ");
}

void rank_students(Gradebook& book) {
  // Totals that are shown alike share a rank.
  std::multimap<double, Student*, std::greater<>> ordered;
  for (Student& student : book.students) {
    if (const auto shown = parse_number(format_mark(book.total(student), book.max_total())))
      ordered.emplace(*shown, &student);
  }
  std::size_t place = 0;
  for (const auto& [total, student] : ordered) {
    ++place;
    student->rank = ordered.lower_bound(total)->second->rank.value_or(place);
  }
}

std::string format_mark(std::optional<double> mark, double most) {
  return mark ? format_score(*mark, most) : "";
}

}  // namespace judge
