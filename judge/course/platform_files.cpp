#include "course/platform_files.h"

#include <fmt/format.h>

#include "classroom/sheets.h"

namespace judge {
namespace {

// What a platform knows a student by.
struct PlatformKey {
  std::string (*of)(const TermMarks::Row&) = nullptr;
  const char* heading = "";
  const char* moodle_field = "";
};

std::string email_of(const TermMarks::Row& row) {
  return row.student.email;
}

std::string login_of(const TermMarks::Row& row) {
  return row.student.login;
}

std::string canvas_id_of(const TermMarks::Row& row) {
  return row.student.canvas_id;
}

// None if the roster had none, and something else stands in for it.
std::string school_id_of(const TermMarks::Row& row) {
  const Enrolment& student = row.student;
  const Strings stand_ins = {student.moodle_id, student.canvas_id, student.email, student.login,
                             replace_all(row.name, " ", "")};
  return contains(stand_ins, student.id) ? "" : student.id;
}

// The number in a Moodle worksheet holds for that one assignment, so it is of no use here.
PlatformKey key_for(const TermMarks& term, Platform platform) {
  if (platform != Platform::kMoodle)
    return {platform == Platform::kCanvas ? canvas_id_of : login_of};
  const std::vector<PlatformKey> keys = {{email_of, "Email address", "useremail"},
                                         {login_of, "Username", "username"},
                                         {school_id_of, "ID number", "useridnumber"}};
  return std::ranges::max(keys, {}, [&](const PlatformKey& key) {
    return std::ranges::count_if(term.rows, [&](auto& row) { return !key.of(row).empty(); });
  });
}

Notice lack_of_ids(Platform platform) {
  if (platform == Platform::kCanvas)
    return {"no_ids",
            "the roster had no Canvas ids; export Canvas's gradebook, and upload that as the "
            "roster on the Students page",
            "名单中没有 Canvas 的学生编号。请从 Canvas 导出成绩册，再在“学生”页把它作为名单上传"};
  if (platform == Platform::kBlackboard)
    return {"no_ids",
            "the roster had no Blackboard usernames; upload one with a column 'Username' on the "
            "Students page",
            "名单中没有 Blackboard 的用户名。请在“学生”页上传带有“用户名”一列的名单"};
  return {"no_ids",
          "the roster had no email addresses, usernames or ids, by which Moodle finds students; "
          "upload one that has them on the Students page",
          "名单中没有邮箱、用户名或学号，Moodle 无法识别学生。请在“学生”页上传带有这些信息的名单"};
}

Notice how_to_import(Platform platform, const PlatformKey& key) {
  if (platform == Platform::kCanvas)
    return {"how",
            "use Import in Canvas's gradebook; a column fills the assignment that has the same "
            "title, and Canvas asks about the others",
            "请使用 Canvas 成绩册的“导入”。每一列对应同名的作业，其余的 Canvas 会逐一询问"};
  if (platform == Platform::kBlackboard)
    return {"how",
            "upload it to Blackboard's gradebook; it makes new columns, unless you first give "
            "them the headings that Blackboard's own download has",
            "请上传到 Blackboard 的成绩中心。它会新建成绩列；若要填入已有的列，"
            "请先把列标题改成 Blackboard 下载的文件中的标题"};
  return {"how",
          fmt::format("use Import in Moodle's gradebook, and map '{}' to {}; Moodle takes nothing "
                      "if it cannot find one of the students, and a new grade item is out of 100",
                      key.heading, key.moodle_field),
          fmt::format("请使用 Moodle 成绩簿的“导入”，并把“{}”映射到 {}。只要有一名学生找不到，"
                      "Moodle 就不会导入；新建的成绩项满分为 100",
                      key.heading, key.moodle_field)};
}

std::vector<PlatformMarks::Column> platform_columns(const TermMarks& term) {
  std::vector<PlatformMarks::Column> columns;
  for (const Assignment* each : term.assignments) {
    const bool shares_title =
        std::ranges::count(term.records->assignments, each->title, &Assignment::title) > 1;
    columns.push_back({shares_title ? fmt::format("{} [{}]", each->title, each->id) : each->title,
                       term.records->book_of(*each).max_total()});
  }
  return columns;
}

}  // namespace

PlatformImport platform_import(const TermMarks& term, Platform platform) {
  if (term.assignments.empty())
    return {.notes = {{"no_marks", "no assignment counts for marks yet", "还没有计分的作业"}}};
  const PlatformKey key = key_for(term, platform);
  PlatformMarks marks{platform_columns(term)};
  Strings left_out;
  std::size_t blanks = 0;
  for (const TermMarks::Row& student : term.rows) {
    PlatformMarks::Row row{key.of(student), student.name, student.student.section};
    if (row.platform_id.empty()) {
      left_out.push_back(student.name);
      continue;
    }
    for (std::size_t i = 0; i < student.cells.size(); ++i) {
      const TermMarks::Cell& cell = student.cells[i];
      row.marks.push_back(cell.is_marked ? format_mark(cell.mark, marks.columns[i].most) : "");
    }
    blanks += std::ranges::count(row.marks, "");
    marks.rows.push_back(std::move(row));
  }
  if (marks.rows.empty()) return {.notes = {lack_of_ids(platform)}};

  PlatformImport made{platform == Platform::kCanvas   ? canvas_sheet(marks)
                      : platform == Platform::kMoodle ? moodle_gradebook_sheet(marks, key.heading)
                                                      : blackboard_sheet(marks),
                      {how_to_import(platform, key)}};
  if (!left_out.empty()) {
    made.notes.push_back({"left_out",
                          fmt::format("it leaves out {} for whom the roster had no such id: {}",
                                      counted(left_out.size(), "student"), first_few(left_out)),
                          fmt::format("有 {} 名学生在名单中没有该平台所需的编号，未列入此文件：{}",
                                      left_out.size(), first_few(left_out))});
  }
  if (blanks > 0) {
    made.notes.push_back(
        {"blank",
         fmt::format("work that is missing or not judged ({}) is blank here, and not 0; a blank "
                     "cell clears the grade that the platform has",
                     counted(blanks, "mark")),
         fmt::format("未提交或尚未评测的作业（共 {} 项）在此文件中留空，而不是 0 分；"
                     "空白单元格会清除平台上已有的成绩",
                     blanks)});
  }
  return made;
}

}  // namespace judge
