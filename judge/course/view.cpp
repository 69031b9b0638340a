#include "course/ledger.h"
#include "course/local_time.h"
#include "course/storage.h"
#include "hosting/refusal.h"

namespace judge {
namespace {

// Until then, others' work would help with one's own.
bool is_past_own_deadline(const CourseView& view, const Assignment& assignment) {
  const std::optional<Instant> due = view.records.terms_of(assignment, view.viewer.team).due;
  return !due || is_past(due, view.time);
}

}  // namespace

bool CourseView::sees(const Assignment& assignment) const {
  return is_staff() || (viewer.team != 0 && assignment.opens <= time);
}

bool CourseView::sees_problem(const std::string& id) const {
  if (is_staff()) return records.offered().find_problem(id) != nullptr;
  return std::ranges::any_of(records.assignments,
                             [&](const Assignment& each) { return sees(each) && each.has(id); });
}

bool CourseView::sees_results(const Assignment& assignment) const {
  return is_staff() || !assignment.hides_results || is_past_own_deadline(*this, assignment);
}

// Not while the viewer still has to hand in one of its problems, here or in another assignment.
bool CourseView::sees_others_code(const Assignment& assignment) const {
  if (is_staff()) return true;
  return sees(assignment) && assignment.shares_code &&
         std::ranges::all_of(records.assignments, [&](const Assignment& other) {
           return !sees(other) || is_past_own_deadline(*this, other) ||
                  common_problem(assignment, other).empty();
         });
}

bool CourseView::sees_others_marks(const Assignment& assignment) const {
  return is_staff() || (sees(assignment) && assignment.shares_marks && sees_results(assignment));
}

const Assignment& CourseView::assignment(const std::string& id) const {
  const Assignment* found = records.find_assignment(id);
  if (found == nullptr || !sees(*found)) not_found("assignment");
  return *found;
}

const Enrolment& CourseView::student(const std::string& id) const {
  const Enrolment* found = records.find_student(id);
  if (found == nullptr || !viewer.is_jury_or(found->team)) not_found("student");
  return *found;
}

Submission CourseView::readable_submission(Id id) const {
  const std::optional<Submission> found = history.submission(id);
  if (found && is_staff()) return *found;
  const Assignment* its = found ? records.find_assignment(found->assignment) : nullptr;
  if (its == nullptr || !sees(*its) || records.find_team(found->team) == nullptr)
    not_found("submission");
  if (found->team == viewer.team) return *found;
  if (!sees_others_code(*its) ||
      std::ranges::count(standing(*its, found->team).problems, id, &ProblemWork::counted) == 0)
    not_found("submission");
  return *found;
}

std::vector<Submission> CourseView::attempts(const Assignment& assignment, Id team) const {
  std::vector<Submission> found;
  history.visit_submissions({.team = team, .assignment = assignment.id}, false,
                            [&](Submission& each) { found.push_back(std::move(each)); });
  return found;
}

Standing CourseView::standing(const Assignment& assignment, Id team) const {
  return standing_of(records, assignment, team, attempts(assignment, team),
                     load_marking(database, assignment.id, team));
}

ById<Standing> CourseView::standings(const Assignment& assignment,
                                     const ById<Judgement>& instead) const {
  ById<std::vector<Submission>> by_team;
  for (Submission& each : attempts(assignment, 0)) {
    if (const Judgement* other = find_id(instead, each.id)) each.judgement = *other;
    by_team[each.team].push_back(std::move(each));
  }
  ById<Marking> markings = load_markings(database, assignment.id);
  ById<Standing> all;
  for (const auto& [team, student] : records.students)
    all[team] = standing_of(records, assignment, team, by_team[team], markings[team]);
  return all;
}

}  // namespace judge
