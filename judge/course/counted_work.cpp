#include "course/counted_work.h"

namespace judge {

CountedWork::CountedWork(const CourseView& view, const Assignment& its_assignment)
    : assignment(its_assignment),
      standings(view.standings(assignment)),
      attempts(assignment.problems.size()) {
  std::erase_if(standings,
                [&](const auto& each) { return view.records.find_team(each.first) == nullptr; });
  ById<std::size_t> positions;
  for (const auto& [team, standing] : standings) {
    for (std::size_t i = 0; i < attempts.size(); ++i) positions[standing.problems[i].counted] = i;
  }
  view.history.visit_submissions({.assignment = assignment.id}, false, [&](Submission& each) {
    if (const std::size_t* at = find_id(positions, each.id))
      attempts[*at].push_back(std::move(each));
  });
}

std::string CountedWork::name_of(std::size_t problem) const {
  return assignment.id + '/' + assignment.problems[problem].id;
}

}  // namespace judge
