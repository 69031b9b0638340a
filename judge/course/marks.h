#pragma once

#include <span>

#include "course/records.h"

// Which attempts count, and what they earn. The sums are those of `grade`'s gradebook.
namespace judge {

struct ProblemWork {
  int attempts = 0;  // that count against a cap
  Id counted = 0;
  bool is_solved = false;
};

// One student's, on one assignment.
struct Standing {
  Student student;                    // with a mark for each problem, for the assignment's book
  std::vector<ProblemWork> problems;  // in the assignment's order
  bool is_pending = false;            // some attempt with no result may yet change it
  double earned = 0;                  // the weighted sum of the scores that count
  std::optional<double> automatic;    // after the late penalty; absent if nothing can count yet
  std::optional<double> mark;         // after the marks by hand

  bool has_started() const { return std::ranges::any_of(problems, &ProblemWork::counted); }
  std::map<std::string, Id> counted_ids(const Assignment& assignment) const;  // by problem
  bool is_marked() const { return has_started() || student.rubric || student.given_total; }
};

bool uses_an_attempt(const Submission& made);  // of those that a cap allows

// As the penalty counts it: by the wall's clock if that goes by days.
Span late_by(const Gradebook& book, std::optional<Instant> due, Instant arrival);

// `attempts` are the student's at this assignment, in the order of their ids.
Standing standing_of(const CourseRecords& records, const Assignment& assignment, Id team,
                     std::span<const Submission> attempts, const Marking& marking);

}  // namespace judge
