#include "base/zip.h"
#include "classroom/grade.h"
#include "contest/enrolment.h"
#include "course/enrolment.h"
#include "fuzz/targets.h"

namespace judge::fuzz {
namespace {

void read_for_two_problems(GradeOrder order, bool is_exam = false) {
  static const Judging problems[] = {
      {.id = "sudoku-valid", .groups = {{.name = "all", .tests = {{"1"}}}}},
      {.id = "sum", .kind = kinds::OutputOnly(), .groups = {{.name = "all", .tests = {{"1"}}}}}};
  Gradebook book{.late_penalty = LatePenalty{10}};
  order.deadline = Instant();
  for (const Judging& problem : problems) {
    book.problems.emplace_back(problem.id, Task(problem, {}, built_in_languages()));
    if (is_exam) book.problems.back().name_rule = NameRule{{problem.id}};
    order.names.add(problem.id, problem.id, true);
  }
  order.marking.warn = [](const std::string&) {};
  may_refuse([&] { read_class(order, "/nonexistent", built_in_languages(), book); });
}

}  // namespace

// As a roster, as overrides, as a rule for late work, and as a list of teams or of students.
void tables(const std::string& bytes) {
  static const Path download = fresh_file(
      "class.zip",
      make_zip({{"Ann Lee/sudoku-valid.c", "a"}, {"王波/valid.py", "b"}, {"101/sum/1.out", "c"}}));
  const Path table = fresh_file("table.csv", bytes);
  read_for_two_problems({.download = download, .roster = table});
  read_for_two_problems({.download = download, .overrides = {table}});
  may_refuse([&] { parse_late_penalty(bytes).loss(100, std::chrono::days(3)); });
  Diagnostics warnings;
  may_refuse([&] { read_applicants(table, warnings); });
  may_refuse([&] { compare_roster({}, read_class_list(table, "", warnings), true); });
}

// The names in a class's download, one a line. Each file holds the last line, as a receipt might.
void names(const std::string& bytes) {
  const std::vector<std::string_view> lines = split_lines(bytes);
  FileTexts files;
  for (const std::string_view line : lines) {
    if (!line.empty()) files[printable(line)] = lines.back();
  }
  const Path download = fresh_file("download.zip", make_zip(files));
  for (const bool is_exam : {false, true}) read_for_two_problems({.download = download}, is_exam);
  read_for_two_problems({.download = download, .has_folder_for_each = true}, true);
}

}  // namespace judge::fuzz
