#include "course/records.h"

namespace judge {
namespace {

Gradebook blank_book(const CourseSetup& setup, const Assignment& assignment) {
  Gradebook book{.title = assignment.title,
                 .locale = setup.settings.locale,
                 .rubric_points = assignment.rubric_points()};
  if (!assignment.late_penalty.empty())
    book.late_penalty = parse_late_penalty(assignment.late_penalty);
  book.problems.reserve(assignment.problems.size());
  for (const AssignedProblem& each : assignment.problems) {
    const OfferedProblem& problem = *setup.find_problem(each.id);
    book.problems.emplace_back(problem.title, problem.task.value()).weight = each.weight;
  }
  return book;
}

}  // namespace

void CourseRecords::apply(const CourseBatch& batch) {
  SharedRecords::apply(batch);
  if (batch.setup) {
    setup = std::make_shared<const CourseSetup>(*batch.setup);
    books_.clear();
  }
  for (const Enrolment& each : batch.students) {
    students[each.team] = each;
    teams_by_id[to_lower(each.id)] = each.team;
  }
  const auto forget = [&](const std::string& id) {
    std::erase_if(assignments, [&](const Assignment& each) { return each.id == id; });
    books_.erase(id);
  };
  for (const std::string& id : batch.removed_assignments) {
    forget(id);
    std::erase_if(extensions, [&](const auto& each) { return each.first.first == id; });
  }
  for (const Assignment& each : batch.assignments) {
    forget(each.id);
    assignments.push_back(each);
  }
  std::ranges::sort(assignments, [](const Assignment& a, const Assignment& b) {
    const auto deadline = [](const Assignment& each) { return each.due.value_or(Instant::max()); };
    return deadline(a) != deadline(b) ? deadline(a) < deadline(b) : natural_less(a.id, b.id);
  });
  for (const auto& [key, extension] : batch.extensions) extensions[key] = extension;
  for (const Assignment& each : assignments) {
    if (!books_.contains(each.id))
      books_[each.id] = std::make_shared<const Gradebook>(blank_book(*setup, each));
  }
}

const Enrolment* CourseRecords::find_student(const std::string& id) const {
  const auto found = teams_by_id.find(to_lower(id));
  return found != teams_by_id.end() ? &students.at(found->second) : nullptr;
}

Extension CourseRecords::extension_of(const Assignment& assignment, Id team) const {
  const auto found = extensions.find({assignment.id, team});
  return found != extensions.end() ? found->second : Extension();
}

OwnTerms CourseRecords::terms_of(const Assignment& assignment, Id team) const {
  return own_terms(assignment, extension_of(assignment, team));
}

Strings CourseRecords::assigned_problems() const {
  Strings ids;
  for (const Assignment& each : assignments) {
    for (const AssignedProblem& problem : each.problems) ids.push_back(problem.id);
  }
  return ids;
}

const std::string& course_role_name(Account::Role role) {
  static const Strings names = {"public", "student", "staff", "assistant", "teacher"};
  return names.at(static_cast<std::size_t>(role));
}

}  // namespace judge
