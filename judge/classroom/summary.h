#pragma once

#include "classroom/grade.h"
#include "report/style.h"

namespace judge {

std::string format_grades(const Gradebook& book, const GradeOutcome& outcome, const OutFolder& out,
                          const Style& style);

// What --json prints. It is given out a student at a time, as a large class's would fill memory.
void write_grades_json(const Gradebook& book, const GradeOutcome& outcome, const OutFolder& out,
                       const std::function<void(const std::string&)>& write);

}  // namespace judge
