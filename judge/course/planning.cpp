#include "course/planning.h"

#include <fmt/format.h>

#include "course/storage.h"
#include "hosting/refusal.h"
#include "report/json_values.h"

namespace judge {
namespace {

bool has_public_test(const Problem& problem) {
  return std::ranges::any_of(problem.all_groups(), [](const Group* group) {
    return group->is_public && !group->tests.empty();
  });
}

void require_problems(const CourseView& view, const Assignment& assignment) {
  const ProblemSet& offered = view.records.offered();
  Strings ids;
  for (const OfferedProblem& each : offered.problems) ids.push_back(each.id);
  for (const AssignedProblem& each : assignment.problems) {
    if (contains(ids, each.id)) continue;
    throw InputError(fmt::format("the course has no problem '{}'; {}", excerpt(each.id),
                                 ids.empty() ? "add it first" : suggest(each.id, ids)));
  }
}

Assignment edited_copy(const CourseView& view, const std::string& id, const json::object& members) {
  Assignment edited = view.assignment(id);
  change_assignment(members, edited);
  require_problems(view, edited);
  return edited;
}

// How a problem that both have lets students get round the terms of `strict`.
void add_leaks(const Assignment& strict, const Assignment& loose, Instant time, Strings& doubts) {
  const std::string problem = common_problem(strict, loose);
  if (problem.empty() || !strict.due || *strict.due < time || loose.opens > strict.due) return;
  const bool is_over_first = loose.due < strict.due;  // as a practice bank is
  const bool takes_work = !loose.closes || *loose.closes > std::max(time, strict.opens);
  if ((strict.hides_results || strict.attempts > 0) && takes_work &&
      (!loose.hides_results || is_over_first) && (strict.hides_results || loose.attempts == 0)) {
    doubts.push_back(
        fmt::format("{} is in both {} and {}, and in {} students can see the hidden tests' results "
                    "before {} is due",
                    problem, strict.id, loose.id, loose.id, strict.id));
  }
  if (loose.shares_code && is_over_first && strict.opens > time) {
    doubts.push_back(fmt::format(
        "{} is in both {} and {}, and in {} students can read each other's code until {} opens",
        problem, strict.id, loose.id, loose.id, strict.id));
  }
}

}  // namespace

void add_assignment(CourseLedger& ledger, const Deed& deed, const json::object& members) {
  ledger.write(deed, [&](const CourseView& view, CourseBatch& batch) {
    Assignment& made = batch.assignments.emplace_back();
    change_assignment(members, made);
    require_problems(view, made);
    for (const Assignment& other : view.records.assignments) {
      if (to_lower(other.id) == to_lower(made.id))
        conflict(fmt::format("there is already an assignment '{}'; choose another id", other.id));
    }
    if (view.records.assignments.size() >= limits::kAssignments)
      conflict(fmt::format("the course has its limit of {} assignments", limits::kAssignments));
    batch.log = {"add_assignment", {{"assignment_id", made.id}}};
  });
}

void edit_assignment(CourseLedger& ledger, const Deed& deed, const std::string& id,
                     const json::object& members) {
  ledger.write(deed, [&](const CourseView& view, CourseBatch& batch) {
    const json::object before = to_object(view.assignment(id));
    Assignment edited = edited_copy(view, id, members);
    json::object changes;
    for (const auto& [key, value] : to_object(edited)) {
      if (value != before.at(key))
        changes[key] = json::object{{"before", before.at(key)}, {"after", value}};
    }
    if (changes.empty()) return;
    batch.assignments = {std::move(edited)};
    batch.log = {"edit_assignment", {{"assignment_id", id}, {"changes", std::move(changes)}}};
  });
}

CourseView after_edit(const CourseView& view, const std::string& id, const json::object& members) {
  CourseBatch batch;
  batch.assignments = {edited_copy(view, id, members)};
  const auto records = std::make_shared<CourseRecords>(view.records);
  records->apply(batch);
  return {view.database, view.history, records, *records, view.time, view.viewer};
}

void remove_assignment(CourseLedger& ledger, const Deed& deed, const std::string& id) {
  ledger.write(deed, [&](const CourseView& view, CourseBatch& batch) {
    if (has_students_work(view.database, view.assignment(id).id))
      conflict("students have work or questions in this assignment, so it stays; close it instead");
    batch.removed_assignments = {id};
    batch.log = {"remove_assignment", {{"assignment_id", id}}};
  });
}

void set_extension(CourseLedger& ledger, const Deed& deed, const std::string& assignment,
                   const std::string& student, const std::function<void(Extension&)>& change) {
  ledger.write(deed, [&](const CourseView& view, CourseBatch& batch) {
    const Assignment& its = view.assignment(assignment);
    const Enrolment& whose = view.student(student);
    const Extension before = view.records.extension_of(its, whose.team);
    Extension extension = before;
    change(extension);
    if (extension == before) return;
    const std::optional<Instant> usual = its.due ? its.due : its.closes;
    if (extension.due && extension.due != before.due && (!usual || extension.due <= usual))
      throw InputError("an extension must be later than the assignment's own deadline");
    if (extension.attempts > before.attempts && its.attempts == 0)
      throw InputError("this assignment allows any number of attempts already");
    batch.extensions[{its.id, whose.team}] = extension;
    batch.log = {"extension",
                 {{"assignment_id", its.id},
                  {"student_id", whose.id},
                  {"due", extension.due ? json::value(format_local(*extension.due)) : nullptr},
                  {"attempts", extension.attempts}}};
  });
}

std::string no_public_test_warning(const std::string& problem) {
  return problem + " has no public test, so students see no output and few hints";
}

Strings doubts_about(const CourseView& view, const Assignment& assignment) {
  Strings doubts;
  if (assignment.closes && *assignment.closes < view.time) {
    doubts.emplace_back("it has closed, so nothing more can be handed in");
  } else if (assignment.due && *assignment.due < view.time) {
    doubts.emplace_back("its deadline has passed, so all that is handed in now is late");
  }
  if (assignment.shares_code && assignment.due && assignment.closes != assignment.due)
    doubts.emplace_back(
        "it takes late work, and after the deadline students can read each other's code");
  for (const AssignedProblem& each : assignment.problems) {
    const OfferedProblem& problem = *view.records.offered().find_problem(each.id);
    if (problem.max_score <= 0)
      doubts.push_back(each.id + " has no full marks, so it adds 0 to the most that can be earned");
    if (problem.fault.empty() && !has_public_test(*problem.problem))
      doubts.push_back(no_public_test_warning(each.id));
  }
  for (const Assignment& other : view.records.assignments) {
    if (other.id == assignment.id) continue;
    add_leaks(assignment, other, view.time, doubts);
    add_leaks(other, assignment, view.time, doubts);
  }
  return doubts;
}

}  // namespace judge
