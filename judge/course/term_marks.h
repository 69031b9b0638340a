#pragma once

#include "course/ledger.h"

namespace judge {

// The whole term, for the students who are in the course. Practice counts for nothing.
struct TermMarks {
  struct Cell {
    std::optional<double> mark;  // absent while nothing that counts has a result
    bool is_marked = false;      // else the student has done nothing, and has 0
    bool is_pending = false;
    bool is_late = false;
    bool is_unreleased = false;  // it has a part by hand that the student cannot see yet
    bool is_past_due = false;    // by the student's own deadline
  };

  struct Row {
    Enrolment student;
    std::string name;
    std::vector<Cell> cells;                // one for each assignment
    std::map<std::string, Strings> solved;  // the problems, by practice bank
    std::optional<double> total = 0;        // absent if a mark is
  };

  std::shared_ptr<const CourseRecords> records;
  std::vector<const Assignment*> assignments;
  std::vector<Row> rows;
  double max_total = 0;
};

TermMarks term_marks(const CourseView& view);
TermMarks dropped_marks(const CourseView& view);  // the same for those who were dropped
// With that one column, even if it is for practice.
TermMarks assignment_marks(const CourseView& view, const Assignment& assignment);

boost::json::object to_object(const TermMarks& term);

}  // namespace judge
