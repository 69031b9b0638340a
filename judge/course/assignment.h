#pragma once

#include <boost/json/object.hpp>

#include "classroom/late_penalty.h"
#include "hosting/people.h"

namespace judge {

struct AssignedProblem {
  std::string id;
  double weight = 1;
};

// A marker gives from 0 to its points. One with points below 0 is a deduction.
struct RubricItem {
  std::string id;
  std::string title;
  double points = 0;
};

struct Assignment {
  std::string id;
  std::string title;
  std::string description;  // in Markdown
  std::vector<AssignedProblem> problems;
  Instant opens;
  std::optional<Instant> due;  // none in a practice bank
  std::optional<Instant> closes;
  std::string late_penalty;    // as the teacher wrote it, if there is one
  bool counts_last = false;    // and not the best
  int attempts = 0;            // at each problem; 0 for any number
  bool hides_results = false;  // of the hidden tests, until the deadline
  std::vector<RubricItem> rubric;
  bool is_released = false;  // the marks by hand
  bool shares_marks = false;
  bool shares_code = false;

  bool is_practice() const { return !due; }
  bool has(const std::string& problem) const;
  double rubric_points() const;  // the most that it adds
};

std::string common_problem(const Assignment& one, const Assignment& other);  // the first, if any

struct Extension {
  std::optional<Instant> due;
  int attempts = 0;  // besides the assignment's

  bool operator==(const Extension&) const = default;
};

// An assignment's terms for one student.
struct OwnTerms {
  std::optional<Instant> due;
  std::optional<Instant> closes;
  int attempts = 0;
};

OwnTerms own_terms(const Assignment& assignment, const Extension& extension);

// An assignment's or a problem's. It goes in addresses, and names files. Throws InputError.
std::string parse_course_id(const std::string& text);

// As docs/course-api.md has it, and as it is stored.
boost::json::object to_object(const Assignment& assignment);

// Sets the members that are given. Throws InputError, which names the member.
void change_assignment(const boost::json::object& members, Assignment& assignment);

}  // namespace judge
