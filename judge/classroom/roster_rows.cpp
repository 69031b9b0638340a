#include "classroom/roster_rows.h"

#include <fmt/format.h>

#include <set>

#include "base/limits.h"
#include "base/table.h"
#include "base/unicode.h"
#include "classroom/lateness.h"
#include "classroom/moodle.h"
#include "classroom/names.h"

namespace judge {
namespace {

using Cells = std::map<std::string, std::string>;

std::vector<Column> roster_columns() {
  return {{"name",
           {"name", "full name", "student name", "student", "students", "姓名", "学生姓名", "全名",
            "学生", "名字", "选手姓名", "选手", "ФИО"}},
          {"first", {"first name", "given name", "first", "forename", "名", "Имя"}},
          {"last", {"last name", "surname", "family name", "last", "姓", "姓氏", "Фамилия"}},
          {"id",
           {"student id", "id number", "student number", "sis user id", "学号", "考号", "准考证号",
            "id", "number", "编号", "选手编号"}},
          {"exam number", {"考号", "准考证号"}},
          {"platform", {"identifier", "id", "标识符"}},
          {"canvas", {"student", "sis login id"}},  // only its export has its own ids
          {"canvas login", {"sis login id"}},
          {"username", {"username", "sis login id", "login id", "login", "user", "用户名", "账号"}},
          {"email", {"email", "email address", "mail", "邮箱", "电子邮件", "电子邮件地址"}},
          {"section", {"section", "class", "group", "班级"}},
          {"group", {"group", "team", "小组", "群组"}},
          {"status", {"status"}},
          {"deadline", {"deadline", "extension", "due", "截止时间"}},
          {"extension", {"due date"}},
          {"handed in", {"handed in", "last modified (submission)", "提交时间"}}};
}

// A number without what a spreadsheet or an input method has added: "20,260,003.00" is 20260003.
std::string plain_id(const std::string& cell) {
  std::string number = plain_forms(cell);
  const std::size_t point = number.find('.');
  if (point != std::string::npos && contains(Strings{".0", ".00"}, number.substr(point)))
    number.resize(point);
  std::erase(number, ',');
  return !number.empty() && std::ranges::all_of(number, is_digit) ? number : cell;
}

Student read_person(const Cells& cells, Platform platform) {
  Student student{.name = cells.at("name"), .id = cells.at("id"), .section = cells.at("section")};
  const std::string& first = cells.at("first");
  const std::string& last = cells.at("last");
  if (student.name.empty())
    student.name = is_foreign(last) ? last + first : std::string(trim(first + ' ' + last));
  for (const char* other : {"username", "id", "email", "platform"}) {
    if (student.name.empty()) student.name = cells.at(other);
  }
  // Moodle's worksheet says "Participant 123". A plain list's "ID" is the school's.
  const std::vector<NameWord> words = name_words(plain_id(cells.at("platform")));
  if (platform == Platform::kMoodle && words.size() > 1 && cells.at("platform") != student.id)
    student.platform_id = words.back().text;
  if (platform == Platform::kCanvas && !cells.at("canvas").empty())
    student.platform_id = cells.at("platform");
  if (platform == Platform::kBlackboard) student.platform_id = cells.at("username");
  return student;
}

void read_times(const Cells& cells, Student& student) {
  const auto read = [&](const char* key, const auto& parse, std::optional<Instant>& time) {
    if (!cells.at(key).empty() && cells.at(key) != "-") time = parse(with_date(cells.at(key)));
  };
  read_moodle_status(cells.at("status"), student);
  read("deadline", parse_deadline, student.times.deadline);
  if (!student.times.extension) read("extension", parse_deadline, student.times.extension);
  read("handed in", parse_handing_in, student.times.handed_in);
}

}  // namespace

std::string RosterRow::own_id() const {
  // Students do not know Canvas's number for them.
  if (plain_id(student.id) == canvas_id && !username.empty()) return username;
  for (const std::string* each : {&student.id, &username, &email, &moodle_id}) {
    if (!each->empty()) return plain_id(*each);
  }
  return "";
}

bool is_foreign(std::string_view text) {
  return !text.empty() && utf8_length(text) > 2;
}

std::vector<RosterRow> read_roster(const Path& file, const std::string& encoding, Gradebook& book) {
  const Table table = read_table(file, roster_columns(), limits::kStudents, encoding);
  if (table.assumed) book.encodings.push_back(*table.assumed);
  std::vector<RosterRow> rows;
  std::set<Strings> seen;
  Diagnostics bad_times;
  bool has_canvas_points = false;
  for (const auto& [line, cells] : table.rows) {
    if (to_lower(cells.at("name")) == "points possible") {
      has_canvas_points = true;
      continue;
    }
    Student student = read_person(cells, book.platform);
    if (student.name.empty()) continue;
    const std::string& email = cells.at("email");
    if (!seen.insert({student.name, student.id, student.platform_id, cells.at("username"), email,
                      student.section})
             .second) {
      if (mentions(student.name, "\uFFFD"))
        throw InputError(Diagnostics{{file, line,
                                      "this name cannot be read, nor told from an earlier one; "
                                      "name the list's encoding, as in --encoding cp1251"}});
      book.warnings.push_back(
          {file, line,
           fmt::format("'{}' is here twice; if they are two people, add a column 'id'",
                       excerpt(student.name))});
      continue;
    }
    try {
      read_times(cells, student);
    } catch (const InputError& error) {
      bad_times.push_back({file, line, error.what()});
    }
    Strings ids = {student.id, cells.at("exam number"), cells.at("username"), email,
                   email.substr(0, email.find('@'))};
    // A plain list may be headed "Student,ID" too.
    const bool is_canvas = has_canvas_points || !cells.at("canvas login").empty();
    rows.push_back({std::move(student), std::move(ids), cells.at("group"), line,
                    plain_id(cells.at("username")), email,
                    read_person(cells, Platform::kMoodle).platform_id,
                    is_canvas ? plain_id(cells.at("platform")) : ""});
  }
  if (rows.empty())
    throw InputError(
        file, fmt::format("it lists 0 students; a roster has from 1 to {}", limits::kStudents));
  if (bad_times.empty()) return rows;
  if (book.late_penalty) throw InputError(bad_times);
  book.warnings.push_back(bad_times.front());  // No mark depends on them.
  return rows;
}

}  // namespace judge
