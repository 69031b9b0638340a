#include "classroom/sheets.h"

#include "report/markup.h"

namespace judge {
namespace {

std::string settled_total(const Gradebook& book, const Student& student) {
  const bool is_absent =
      !student.given_total &&
      std::none_of(student.marks.begin(), student.marks.end(),
                   [](const Mark& work) { return work.is_handed_in() || work.given; });
  return book.is_pending(student) || is_absent ? ""
                                               : format_mark(book.total(student), book.max_total());
}

}  // namespace

std::string grades_sheet(const Gradebook& book) {
  std::vector<Strings> rows = {{"Student", "Name", "ID"}};
  for (const GradedProblem& each : book.problems) rows[0].push_back(each.problem().id);
  rows[0].insert(rows[0].end(), {"Total", "Flags", "Comment"});
  for (const Student& student : book.students) {
    Strings& row = rows.emplace_back(Strings{
        student.label, student.name, student.id.empty() ? student.platform_id : student.id});
    for (std::size_t i = 0; i < book.problems.size(); ++i) {
      const bool is_blank = !student.marks[i].is_handed_in() && !student.marks[i].given;
      row.push_back(is_blank ? ""
                             : format_mark(book.mark(student, i), book.problems[i].max_mark()));
    }
    row.insert(row.end(), {format_mark(book.total(student), book.max_total()),
                           join(book.flags(student), "; "), book.comments(student)});
  }
  return spreadsheet_csv(rows);
}

std::string import_sheet_name(Platform platform) {
  constexpr const char* kNames[] = {"", "moodle-import.csv", "canvas-import.csv",
                                    "blackboard-import.csv"};
  return kNames[static_cast<int>(platform)];
}

std::string import_sheet(const Gradebook& book, const std::string& column) {
  const std::string most = format_mark(book.max_total(), book.max_total());
  std::vector<Strings> rows = {{"Username", column}};
  if (book.platform == Platform::kMoodle)
    rows = {{"Identifier", "Full name", "Grade", "Maximum Grade", "Last modified (grade)",
             "Feedback comments"}};
  if (book.platform == Platform::kCanvas)
    rows = {{"Student", "ID", "Section", column}, {"Points Possible", "", "", most}};
  for (const Student& student : book.students) {
    if (student.platform_id.empty()) continue;
    const std::string total = settled_total(book, student);
    if (book.platform == Platform::kMoodle) {
      rows.push_back({"Participant " + student.platform_id, student.name, total, most, "",
                      book.comments(student)});
    } else if (book.platform == Platform::kCanvas) {
      rows.push_back({student.name, student.platform_id, student.section, total});
    } else {
      rows.push_back({student.platform_id, total});
    }
  }
  return spreadsheet_csv(rows);
}

}  // namespace judge
