#pragma once

#include "course/ledger.h"

namespace judge {

// What counts in one assignment, for the students who are in the course.
struct CountedWork {
  CountedWork(const CourseView& view, const Assignment& its_assignment);

  // Names the problem at that position among those of all assignments.
  std::string name_of(std::size_t problem) const;

  const Assignment& assignment;
  ById<Standing> standings;                       // by team
  std::vector<std::vector<Submission>> attempts;  // at each problem, in the order of their ids
};

}  // namespace judge
