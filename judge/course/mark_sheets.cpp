#include "course/mark_sheets.h"

#include "classroom/flags.h"
#include "classroom/people.h"
#include "classroom/sheets.h"
#include "course/storage.h"
#include "report/markup.h"

namespace judge {
namespace {

std::string term_flags(const TermMarks& term, const TermMarks::Row& row) {
  Strings flags;
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    const auto flag_if = [&](bool is_so, Flag::Kind kind) {
      if (is_so)
        flags.push_back(
            flag_text({kind, term.assignments[i]->id}, term.records->settings().locale));
    };
    flag_if(!row.cells[i].is_marked, Flag::Kind::kNotHandedIn);
    flag_if(row.cells[i].is_pending, Flag::Kind::kAwaitsResults);
    flag_if(row.cells[i].is_late, Flag::Kind::kLate);
  }
  return join(flags, "; ");
}

// The sheet asks only whether there are files, so one stands for them all.
Student sheet_student(const CourseRecords& records, Id team, const Standing& standing,
                      DownloadedFile& any_file) {
  Student student = standing.student;
  student.label = student.id = records.students.at(team).id;
  student.name = records.teams.at(team).name;
  student.awaits_results = standing.is_pending;
  if (standing.has_started()) student.files = {&any_file};
  for (std::size_t i = 0; i < student.marks.size(); ++i) {
    if (standing.problems[i].counted != 0) student.marks[i].main = &any_file;
  }
  return student;
}

void add_partners(const SimilarWork& similar, std::size_t problem,
                  const ById<std::size_t>& positions, Gradebook& book) {
  for (const std::vector<SimilarPair>& partners : similar.closest) {
    for (SimilarPair pair : partners) {
      pair.problem = problem;
      pair.first = positions.at(similar.authors[pair.first].team);
      pair.second = positions.at(similar.authors[pair.second].team);
      book.students[pair.first].marks[problem].closest.push_back(pair);
    }
  }
}

std::string cause_in_chinese(const std::string& cause) {
  static const std::map<std::string, std::string> words = {
      {"attempt", "提交"},     {"rejudge", "重新评测"}, {"ignored", "作废或恢复提交"},
      {"marking", "人工评分"}, {"extension", "延期"},   {"assignment", "修改作业"}};
  return words.contains(cause) ? words.at(cause) : cause;
}

}  // namespace

std::string term_sheet(const TermMarks& term) {
  const CourseRecords& records = *term.records;
  const auto words = [&](const char* english, const char* chinese) {
    return in_course_language(records, english, chinese);
  };
  Strings heading = {words("ID", "学号"), words("Name", "姓名"), words("Section", "班级")};
  for (const Assignment* each : term.assignments) heading.push_back(each->id);
  heading.insert(heading.end(), {words("Total", "总分"), words("Flags", "备注")});
  Strings banks;
  for (const Assignment& each : records.assignments) {
    if (!each.is_practice()) continue;
    banks.push_back(each.id);
    heading.push_back(each.id + words(" (solved)", "（通过题数）"));
  }
  std::string sheet = spreadsheet_csv({heading});
  for (const TermMarks::Row& row : term.rows) {
    Strings cells = {row.student.id, row.name, row.student.section};
    for (std::size_t i = 0; i < row.cells.size(); ++i)
      cells.push_back(
          format_mark(row.cells[i].mark, records.book_of(*term.assignments[i]).max_total()));
    cells.insert(cells.end(), {format_mark(row.total, term.max_total), term_flags(term, row)});
    for (const std::string& bank : banks)
      cells.push_back(std::to_string(row.solved.at(bank).size()));
    sheet += spreadsheet_row(std::move(cells));
  }
  return sheet;
}

std::string assignment_sheet(const CourseView& view, const Assignment& assignment,
                             Comparisons& comparisons) {
  const CountedWork work(view, assignment);
  Gradebook book = view.records.book_of(assignment);
  DownloadedFile& any_file = book.files.emplace_back();
  ById<std::size_t> positions;
  for (const auto& [team, standing] : work.standings) {
    positions[team] = book.students.size();
    book.students.push_back(sheet_student(view.records, team, standing, any_file));
  }
  tell_namesakes_apart(book.students);
  rank_students(book);
  // Practice counts for nothing, and may have hundreds of problems.
  for (std::size_t i = 0; i < book.problems.size() && !assignment.is_practice(); ++i)
    add_partners(*comparisons.of(view, work, i), i, positions, book);
  return grades_sheet(book);
}

std::string history_sheet(const CourseView& view, std::span<const Assignment> assignments) {
  const CourseRecords& records = view.records;
  std::string sheet = spreadsheet_csv({in_course_language<Strings>(
      records, {"ID", "Name", "Assignment", "Time", "Cause", "By", "Submission", "Before", "After"},
      {"学号", "姓名", "作业", "时间", "原因", "操作人", "提交编号", "原分数", "新分数"})});
  for (const auto& [team, student] : records.students) {
    for (const Assignment& assignment : assignments) {
      const double most = records.book_of(assignment).max_total();
      for (const MarkChange& change : load_mark_changes(view.database, {assignment.id, team})) {
        sheet += spreadsheet_row(
            {student.id, records.teams.at(team).name, assignment.id, format_local(change.time),
             in_course_language(records, change.cause, cause_in_chinese(change.cause)),
             records.username_of(change.account),
             change.submission != 0 ? std::to_string(change.submission) : "",
             format_mark(change.before, most), format_mark(change.after, most)});
      }
    }
  }
  return sheet;
}

}  // namespace judge
