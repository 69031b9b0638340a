#pragma once

#include "course/similar_work.h"
#include "course/term_marks.h"

// A course's marks for a spreadsheet, in the course's language.
namespace judge {

std::string term_sheet(const TermMarks& term);

// As `grade` writes it.
std::string assignment_sheet(const CourseView& view, const Assignment& assignment,
                             Comparisons& comparisons);

// Each change of a mark, also of those who were dropped.
std::string history_sheet(const CourseView& view, std::span<const Assignment> assignments);

// Of those two, the one in the course's language.
template <typename Words>
Words in_course_language(const CourseRecords& records, Words english, Words chinese) {
  return records.settings().locale == Locale::kChinese ? std::move(chinese) : std::move(english);
}

}  // namespace judge
