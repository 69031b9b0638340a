#include "course_web/objects.h"

#include "report/markdown.h"

namespace judge {
namespace {

double in_seconds(Span span) {
  return std::chrono::duration<double>(span).count();
}

json::object problem_work_object(const Assignment& assignment, const Gradebook& book,
                                 const Standing& standing, std::size_t at, bool is_shown) {
  const ProblemWork& work = standing.problems[at];
  const Mark& mark = standing.student.marks[at];
  const bool has_result = is_shown && work.counted != 0 && !mark.is_undecided;
  // Which one is the best would tell of the hidden tests.
  const bool names_counted = is_shown || assignment.counts_last;
  return {{"problem_id", assignment.problems[at].id},
          {"attempts", work.attempts},
          {"counted_id", id_or_null(names_counted ? work.counted : 0)},
          {"verdict", has_result ? json_text(verdict_code(mark.verdict)) : nullptr},
          {"score", has_result && mark.verdict != Verdict::kJE ? json::value(mark.score) : nullptr},
          {"mark", mark_or_null(has_result ? book.mark(standing.student, at) : std::nullopt)},
          {"late_s", names_counted ? in_seconds(mark.lateness.by) : 0},
          {"solved", is_shown ? json::value(work.is_solved) : nullptr}};
}

}  // namespace

json::object ids_object(const std::map<std::string, Id>& ids) {
  json::object object;
  for (const auto& [key, id] : ids) object[key] = id_or_null(id);
  return object;
}

bool sees_result(const CourseView& view, const Submission& judged) {
  if (view.is_staff()) return true;
  const Assignment* assignment = view.records.find_assignment(judged.assignment);
  if (assignment == nullptr) return false;
  if (judged.team != view.viewer.team) return view.sees_others_marks(*assignment);
  const Judgement& judgement = judged.judgement.value();
  const Verdict verdict = judgement.result.verdict;
  return view.sees_results(*assignment) || verdict == Verdict::kCE || verdict == Verdict::kJE;
}

bool sees_score(const CourseView& view, const Submission& judged) {
  return sees_result(view, judged) &&
         (view.is_staff() || judged.judgement.value().result.verdict != Verdict::kJE);
}

json::object member_object(const CourseRecords& records, const Account& account) {
  const Enrolment* student = find_id(records.students, account.team);
  return {{"id", id_or_null(account.id)},
          {"username", json_text(account.username)},
          {"type", course_role_name(account.role)},
          {"student_id", student != nullptr ? json_text(student->id) : nullptr},
          {"name",
           json_text(student != nullptr ? records.teams.at(account.team).name : account.username)}};
}

json::object student_object(const CourseRecords& records, const Enrolment& student) {
  const Team& team = records.teams.at(student.team);
  return {{"id", student.id},
          {"name", json_text(team.name)},
          {"section", text_or_null(student.section)},
          {"email", text_or_null(student.email)},
          {"dropped", team.is_removed},
          {"account_id", id_or_null(student.account)},
          {"team_id", id_or_null(student.team)}};
}

json::object assignment_object(const CourseView& view, const Assignment& assignment) {
  json::object object = to_object(assignment);
  object["description_html"] = json_text(
      markdown_to_html(assignment.description, [](const std::string&) { return std::string(); }));
  object["practice"] = assignment.is_practice();
  object["max_mark"] = shown_max_mark(view, assignment);
  const Gradebook& book = view.records.book_of(assignment);
  for (std::size_t i = 0; i < assignment.problems.size(); ++i) {
    const OfferedProblem& problem = *view.records.offered().find_problem(assignment.problems[i].id);
    json::object& listed = object["problems"].as_array()[i].as_object() = offered_object(problem);
    listed["weight"] = assignment.problems[i].weight;
    listed["max_score"] = problem.max_score;
    listed["max_mark"] = book.problems[i].max_mark();
  }
  object["late_rule"] = nullptr;
  if (const std::optional<LatePenalty>& rule = book.late_penalty)
    object["late_rule"] = {{"amount", rule->amount},
                           {"percent", rule->is_percent},
                           {"period_s", in_seconds(rule->period)}};
  object["rubric_points"] = assignment.rubric_points();
  if (!view.sees_marks_by_hand(assignment)) object["rubric"].emplace_array();
  return object;
}

json::object attempt_object(const CourseView& view, const Submission& attempt) {
  constexpr const char* kSamples[] = {"", "passed", "failed"};
  const Assignment* assignment = view.records.find_assignment(attempt.assignment);
  const Enrolment* student = find_id(view.records.students, attempt.team);
  const std::optional<Judgement>& judgement = attempt.judgement;
  const bool is_shown = judgement && sees_result(view, attempt);
  const bool is_near = view.viewer.is_jury_or(attempt.team);
  Span late{};
  if (assignment != nullptr && student != nullptr && is_near)
    late = late_by(view.records.book_of(*assignment),
                   view.records.terms_of(*assignment, attempt.team).due, attempt.time);
  return {
      {"id", id_or_null(attempt.id)},
      {"assignment_id", text_or_null(attempt.assignment)},
      {"problem_id", attempt.problem},
      {"language_id", attempt.language},
      {"student_id", student != nullptr && is_near ? json_text(student->id) : nullptr},
      {"name", json_text(student != nullptr ? view.records.teams.at(attempt.team).name
                                            : view.records.username_of(attempt.account))},
      {"time", format_local(attempt.time)},
      {"late_s", in_seconds(late)},
      {"ignored", attempt.is_ignored},
      {"judged", judgement.has_value()},
      {"withheld", judgement && !is_shown},
      {"verdict", is_shown ? json_text(verdict_code(judgement->result.verdict)) : nullptr},
      {"score",
       is_shown && sees_score(view, attempt) ? json::value(judgement->result.score) : nullptr},
      {"max_score", is_shown ? json::value(judgement->result.max_score) : nullptr},
      {"samples", text_or_null(judgement ? kSamples[static_cast<int>(judgement->samples)] : "")}};
}

std::optional<double> shown_mark(const CourseView& view, const Assignment& assignment,
                                 const Standing& standing) {
  if (!view.sees_results(assignment)) return std::nullopt;
  return view.sees_marks_by_hand(assignment) ? standing.mark : standing.automatic;
}

double shown_max_mark(const CourseView& view, const Assignment& assignment) {
  const double most = view.records.book_of(assignment).max_total();
  return rounded(view.sees_marks_by_hand(assignment) ? most : most - assignment.rubric_points());
}

json::object standing_object(const CourseView& view, const Assignment& assignment, Id team,
                             const Standing& standing) {
  const OwnTerms terms = view.records.terms_of(assignment, team);
  const Extension extension = view.records.extension_of(assignment, team);
  const bool is_shown = view.sees_results(assignment);
  json::array problems;
  for (std::size_t i = 0; i < assignment.problems.size(); ++i)
    problems.push_back(
        problem_work_object(assignment, view.records.book_of(assignment), standing, i, is_shown));
  const auto if_shown = [&](std::optional<double> mark) {
    return mark_or_null(is_shown ? mark : std::nullopt);
  };
  return {{"student_id", view.records.students.at(team).id},
          {"due", local_time_or_null(terms.due)},
          {"closes", local_time_or_null(terms.closes)},
          {"attempts", terms.attempts > 0 ? json::value(terms.attempts) : nullptr},
          {"extension", extension == Extension()
                            ? json::value()
                            : json::object{{"due", local_time_or_null(extension.due)},
                                           {"attempts", extension.attempts}}},
          {"started", standing.has_started()},
          {"withheld", !is_shown},
          {"pending", is_shown && standing.is_pending},
          {"earned", if_shown(standing.earned)},
          {"automatic", if_shown(standing.automatic)},
          {"mark", mark_or_null(shown_mark(view, assignment, standing))},
          {"problems", std::move(problems)}};
}

void add_mark_moves(const CourseView& view, const Assignment& assignment,
                    const ById<Standing>& after, json::array& moves) {
  for (const auto& [team, before] : view.standings(assignment)) {
    const std::optional<double> mark = after.at(team).mark;
    if (mark == before.mark || view.records.find_team(team) == nullptr) continue;
    moves.push_back(json::object{{"assignment_id", assignment.id},
                                 {"student_id", view.records.students.at(team).id},
                                 {"name", view.records.teams.at(team).name},
                                 {"before", mark_or_null(before.mark)},
                                 {"after", mark_or_null(mark)}});
  }
}

}  // namespace judge
