#pragma once

#include "classroom/gradebook.h"

namespace judge {

// In the book's language.
std::string grades_sheet(const Gradebook& book);

// What goes to a platform: empty while it waits on the teacher, and if nothing was handed in.
std::string settled_total(const Gradebook& book, const Student& student);

// Marks on their way to some columns of a platform's gradebook.
struct PlatformMarks {
  struct Column {
    std::string title;
    double most = 0;
  };

  struct Row {
    std::string platform_id;
    std::string name;
    std::string section;
    Strings marks;  // one for each column, and empty where there is none

    bool has_marks() const { return !join(marks, "").empty(); }
  };

  std::vector<Column> columns;
  std::vector<Row> rows;
};

// The totals of those who have an id there.
PlatformMarks platform_marks(const Gradebook& book, const std::string& column);

std::string canvas_sheet(const PlatformMarks& marks);
std::string blackboard_sheet(const PlatformMarks& marks);
// For the gradebook's import, and not an assignment's. `key` heads the column of ids.
std::string moodle_gradebook_sheet(const PlatformMarks& marks, const std::string& key);

}  // namespace judge
