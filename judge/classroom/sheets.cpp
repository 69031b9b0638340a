#include "classroom/sheets.h"

#include "report/markup.h"

namespace judge {
namespace {

Strings grades_heading(const Gradebook& book) {
  Strings heading = {"Student", "Name", "ID", "Total", "Flags", "Comment", "Rank"};
  if (book.locale == Locale::kChinese) {
    heading = {"学生", "姓名", "学号", "总分", "备注", "评语", "名次"};
    if (book.is_exam()) std::tie(heading[0], heading[2]) = std::pair("选手", "考号");
  }
  for (const GradedProblem& each : book.problems)
    heading.insert(heading.end() - 4, each.problem().id);
  if (book.rubric_points > 0)
    heading.insert(heading.end() - 4, book.locale == Locale::kChinese ? "评分细则" : "Rubric");
  return heading;
}

Strings with_titles(Strings cells, const PlatformMarks& marks) {
  for (const PlatformMarks::Column& column : marks.columns) cells.push_back(column.title);
  return cells;
}

Strings with_marks(Strings cells, const PlatformMarks::Row& row, const char* none = "") {
  for (const std::string& mark : row.marks) cells.push_back(mark.empty() ? none : mark);
  return cells;
}

}  // namespace

std::string grades_sheet(const Gradebook& book) {
  std::vector<Strings> rows = {grades_heading(book)};
  for (const Student& student : book.students) {
    Strings& row = rows.emplace_back(Strings{
        student.label, student.name, student.id.empty() ? student.platform_id : student.id});
    for (std::size_t i = 0; i < book.problems.size(); ++i) {
      row.push_back(student.marks[i].is_marked()
                        ? format_mark(book.mark(student, i), book.problems[i].max_mark())
                        : "");
    }
    if (book.rubric_points > 0) row.push_back(format_mark(student.rubric, book.rubric_points));
    row.insert(row.end(), {format_mark(book.total(student), book.max_total()),
                           join(book.flags(student, book.locale), "; "), book.comments(student),
                           student.rank ? std::to_string(*student.rank) : ""});
  }
  return spreadsheet_csv(rows);
}

std::string settled_total(const Gradebook& book, const Student& student) {
  const bool is_absent =
      !student.given_total && std::ranges::none_of(student.marks, &Mark::is_marked);
  return is_absent ? "" : format_mark(book.total(student), book.max_total());
}

PlatformMarks platform_marks(const Gradebook& book, const std::string& column) {
  PlatformMarks marks{{{column, book.max_total()}}};
  for (const Student& student : book.students) {
    if (student.platform_id.empty()) continue;
    marks.rows.push_back(
        {student.platform_id, student.plain_name, student.section, {settled_total(book, student)}});
  }
  return marks;
}

std::string canvas_sheet(const PlatformMarks& marks) {
  std::vector<Strings> rows = {with_titles({"Student", "ID", "Section"}, marks),
                               {"Points Possible", "", ""}};
  for (const PlatformMarks::Column& column : marks.columns)
    rows[1].push_back(format_mark(column.most, column.most));
  for (const PlatformMarks::Row& row : marks.rows) {
    // To Canvas an empty cell is a change, which clears the grade that is there.
    if (row.has_marks()) rows.push_back(with_marks({row.name, row.platform_id, row.section}, row));
  }
  return spreadsheet_csv(rows);
}

std::string blackboard_sheet(const PlatformMarks& marks) {
  std::vector<Strings> rows = {with_titles({"Username"}, marks)};
  for (const PlatformMarks::Row& row : marks.rows)
    rows.push_back(with_marks({row.platform_id}, row));
  return spreadsheet_csv(rows);
}

std::string moodle_gradebook_sheet(const PlatformMarks& marks, const std::string& key) {
  std::vector<Strings> rows = {with_titles({key, "Full name"}, marks)};
  for (const PlatformMarks::Row& row : marks.rows) {
    if (row.has_marks()) rows.push_back(with_marks({row.platform_id, row.name}, row, "-"));
  }
  return spreadsheet_csv(rows);
}

}  // namespace judge
