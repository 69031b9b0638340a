#include "course/marks.h"

#include <set>

#include "classroom/given_marks.h"
#include "course/local_time.h"

namespace judge {
namespace {

struct Attempt {
  const Submission* submission = nullptr;
  Span late{};

  bool has_result() const {
    return submission->judgement && submission->judgement->result.verdict != Verdict::kJE;
  }
  const Result& result() const { return submission->judgement.value().result; }
};

using Attempts = std::vector<Attempt>;       // at one problem, by their arrival
using Choice = std::vector<const Attempt*>;  // one or none for each problem

// The earliest of equals. If none has a result yet, the last.
const Attempt* best_of(const Attempts& attempts, const Gradebook& book, Span latest) {
  const auto worth = [&](const Attempt& each) {
    const bool is_in_percent = book.late_penalty && book.late_penalty->is_percent;
    const double score = each.result().score;
    return rounded(score - (is_in_percent ? book.late_penalty->loss(score, each.late) : 0));
  };
  const Attempt* best = nullptr;
  for (const Attempt& each : attempts) {
    if (each.late > latest) continue;
    const bool has_best = best != nullptr && best->has_result();
    if (!has_best || (each.has_result() && worth(each) > worth(*best))) best = &each;
  }
  return best;
}

Student marked_by(const Choice& choice) {
  Student student;
  for (const Attempt* each : choice) {
    Mark& work = student.marks.emplace_back();
    if (each == nullptr) continue;
    work.lateness = {each->late > Span(), each->late};
    student.is_late = student.is_late || work.lateness.is_late;
    work.is_undecided = !each->submission->judgement;
    if (work.is_undecided) continue;
    work.verdict = each->result().verdict;
    work.score = each->result().score;
  }
  return student;
}

// Points are taken off once, for the latest work that counts. So the best may be to count nothing
// past some time, and each such time is tried.
Choice best_choice(const std::vector<Attempts>& problems, const Gradebook& book) {
  const auto up_to = [&](Span latest) {
    Choice choice;
    for (const Attempts& attempts : problems) {
      choice.push_back(best_of(attempts, book, latest));
    }
    return choice;
  };
  Choice best = up_to(Span::max());
  if (!book.late_penalty || book.late_penalty->is_percent) return best;
  std::set<Span, std::greater<>> times = {Span()};
  for (const Attempts& attempts : problems) {
    for (const Attempt& each : attempts) times.insert(each.late);
  }
  std::optional<double> best_total = book.total(marked_by(best));
  for (const Span latest : times) {
    Choice choice = up_to(latest);
    const std::optional<double> total = book.total(marked_by(choice));
    const bool is_some = std::ranges::any_of(choice, [](auto* each) { return each != nullptr; });
    if (is_some && total && total >= best_total) {
      best = std::move(choice);
      best_total = total;
    }
  }
  return best;
}

Choice last_choice(const std::vector<Attempts>& problems) {
  Choice choice;
  for (const Attempts& attempts : problems)
    choice.push_back(attempts.empty() ? nullptr : &attempts.back());
  return choice;
}

void add_marks_by_hand(const Assignment& assignment, const Marking& marking, Student& student) {
  for (const RubricItem& item : assignment.rubric) {
    const auto given = marking.rubric.find(item.id);
    if (given == marking.rubric.end()) continue;
    // The item may be worth less than when this was given.
    student.rubric =
        student.rubric.value_or(0) +
        std::clamp(given->second, std::min(item.points, 0.0), std::max(item.points, 0.0));
  }
  if (!marking.adjustment.empty())
    student.given_total = parse_given_mark(marking.adjustment, false);
  student.comment = marking.feedback;
}

}  // namespace

std::map<std::string, Id> Standing::counted_ids(const Assignment& assignment) const {
  std::map<std::string, Id> ids;
  for (std::size_t i = 0; i < problems.size(); ++i) {
    if (problems[i].counted != 0) ids[assignment.problems[i].id] = problems[i].counted;
  }
  return ids;
}

// A JE is not the student's doing.
bool uses_an_attempt(const Submission& made) {
  return !made.is_ignored && (!made.judgement || made.judgement->result.verdict != Verdict::kJE);
}

Span late_by(const Gradebook& book, std::optional<Instant> due, Instant arrival) {
  if (!due || !is_past(due, arrival)) return {};
  arrival = std::chrono::floor<std::chrono::seconds>(arrival);
  const Span period = book.late_penalty ? book.late_penalty->period : Span();
  const bool goes_by_days = period > Span() && period % std::chrono::days(1) == Span();
  return goes_by_days ? std::max(wall_time_between(*due, arrival), Span(1)) : arrival - *due;
}

Standing standing_of(const CourseRecords& records, const Assignment& assignment, Id team,
                     std::span<const Submission> attempts, const Marking& marking) {
  const Gradebook& book = records.book_of(assignment);
  const std::optional<Instant> due = records.terms_of(assignment, team).due;
  Standing standing{.problems = std::vector<ProblemWork>(assignment.problems.size())};
  std::vector<Attempts> problems(assignment.problems.size());
  for (const Submission& each : attempts) {
    const AssignedProblem* problem = with_id(assignment.problems, each.problem);
    if (problem == nullptr || each.is_ignored) continue;
    const auto at = static_cast<std::size_t>(problem - assignment.problems.data());
    const Attempt& attempt =
        problems[at].emplace_back(Attempt{&each, late_by(book, due, each.time)});
    ProblemWork& work = standing.problems[at];
    work.attempts += uses_an_attempt(each) ? 1 : 0;
    work.is_solved =
        work.is_solved || (attempt.has_result() && attempt.result().verdict == Verdict::kAC);
    standing.is_pending = standing.is_pending || (!assignment.counts_last && !attempt.has_result());
  }
  for (Attempts& each : problems)
    std::ranges::stable_sort(each, {}, [](const Attempt& one) { return one.submission->time; });

  const Choice choice =
      assignment.counts_last ? last_choice(problems) : best_choice(problems, book);
  standing.student = marked_by(choice);
  for (std::size_t i = 0; i < choice.size(); ++i) {
    if (choice[i] == nullptr) continue;
    standing.problems[i].counted = choice[i]->submission->id;
    // Until a rejudge, a problem that is now worth another sum has scores on two scales.
    standing.is_pending =
        standing.is_pending || !choice[i]->has_result() ||
        rounded(choice[i]->result().max_score) != rounded(book.problems[i].plan.points.total());
    standing.earned =
        rounded(standing.earned + standing.student.marks[i].score * assignment.problems[i].weight);
  }
  standing.automatic = book.total(standing.student);
  add_marks_by_hand(assignment, marking, standing.student);
  standing.mark = book.total(standing.student);
  return standing;
}

}  // namespace judge
