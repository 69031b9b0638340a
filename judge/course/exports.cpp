#include "course/exports.h"

#include <fmt/format.h>

#include "course/mark_sheets.h"
#include "course/platform_files.h"

namespace judge {
namespace {

// A warning about some number of things in each of some assignments.
class Tallied {
 public:
  void add(const Assignment& assignment, std::size_t count) {
    total_ += count;
    if (count > 0) assignments_.push_back(assignment.id);
  }

  // The words take the number, and then the assignments.
  void tell(const char* key, const char* english, const char* chinese, Notices& told) const {
    if (total_ == 0) return;
    const std::string where = first_few(assignments_);
    told.push_back({key, fmt::format(fmt::runtime(english), total_, where),
                    fmt::format(fmt::runtime(chinese), total_, where)});
  }

 private:
  std::size_t total_ = 0;
  Strings assignments_;
};

std::size_t count_outdated(const CourseView& view, const Assignment& assignment) {
  std::size_t count = 0;
  view.history.visit_submissions({.assignment = assignment.id}, false, [&](Submission& each) {
    const bool matters = !each.is_ignored && assignment.has(each.problem) &&
                         view.records.find_team(each.team) != nullptr;
    count += matters && view.records.is_outdated(each) ? 1 : 0;
  });
  return count;
}

}  // namespace

std::span<const Assignment> exported_assignments(const CourseView& view, const Assignment* only) {
  return only != nullptr ? std::span(only, 1) : std::span(view.records.assignments);
}

CourseExport::CourseExport(const CourseView& view, const Assignment* only, Comparisons& comparisons)
    : view_(view),
      only_(only),
      comparisons_(comparisons),
      marks_(only != nullptr ? assignment_marks(view, *only) : term_marks(view)) {}

std::vector<CourseExport::File> CourseExport::files() const {
  const auto grades = [this] {
    return only_ != nullptr ? assignment_sheet(view_, *only_, comparisons_) : term_sheet(marks_);
  };
  const auto history = [this] { return history_sheet(view_, exported_assignments(view_, only_)); };
  std::vector<File> files = {{.name = "grades.csv", .kind = "grades", .make = grades}};
  for (const auto& [platform, kind] : {std::pair(Platform::kMoodle, "moodle"),
                                       {Platform::kCanvas, "canvas"},
                                       {Platform::kBlackboard, "blackboard"}}) {
    const PlatformImport made = platform_import(marks_, platform);
    files.push_back({fmt::format("{}-import.csv", kind), kind, made.notes, made.sheet.has_value(),
                     [sheet = made.sheet.value_or("")] { return sheet; }});
  }
  files.push_back({.name = "history.csv", .kind = "history", .make = history});
  files.push_back({kSourcesZipName, "sources"});
  if (only_ == nullptr && marks_.rows.size() < view_.records.students.size()) {
    files.push_back({.name = "dropped.csv", .kind = "dropped", .make = [this] {
                       return term_sheet(dropped_marks(view_));
                     }});
  }
  return files;
}

Notices CourseExport::warnings() const {
  const CourseRecords& records = view_.records;
  Tallied broken;
  Tallied pending;
  Tallied outdated;
  Tallied unreleased;
  Tallied not_due;
  for (std::size_t i = 0; i < marks_.assignments.size(); ++i) {
    const Assignment& assignment = *marks_.assignments[i];
    const auto count_cells = [&](bool TermMarks::Cell::*is_so) {
      return std::ranges::count_if(marks_.rows, [&](auto& row) { return row.cells[i].*is_so; });
    };
    broken.add(assignment, std::ranges::count_if(assignment.problems, [&](auto& each) {
                 return !records.offered().find_problem(each.id)->fault.empty();
               }));
    pending.add(assignment, count_cells(&TermMarks::Cell::is_pending));
    outdated.add(assignment, count_outdated(view_, assignment));
    unreleased.add(assignment, count_cells(&TermMarks::Cell::is_unreleased));
    if (!assignment.is_practice())
      not_due.add(assignment, marks_.rows.size() - count_cells(&TermMarks::Cell::is_past_due));
  }
  Notices told;
  broken.tell("broken",
              "problems that cannot be read: {}, in {}; the full marks may be wrong until they are "
              "mended",
              "有 {} 道题目无法读取（{}）；修复之前，满分可能不准确", told);
  pending.tell("pending",
               "marks that wait for judging: {}, in {}; export again when the course has judged "
               "everything",
               "有 {} 个分数仍在等待评测（{}）；请在全部评测完成后重新导出", told);
  outdated.tell("outdated",
                "attempts that were judged before their problem was changed: {}, in {}; regrade "
                "them on the Problems page",
                "有 {} 次提交是在题目修改之前评测的（{}）；请在“题目”页重新评测", told);
  unreleased.tell("unreleased",
                  "marks with a part by hand that is not released: {}, in {}; these files include "
                  "it, though the students cannot see it yet",
                  "有 {} 个分数包含尚未发布的人工评分（{}）；导出的文件已计入，但学生还看不到",
                  told);
  not_due.tell("open", "marks whose deadline has not passed: {}, in {}; they count as they stand",
               "有 {} 个分数的截止时间还没有到（{}）；均按目前的成绩计入", told);
  return told;
}

}  // namespace judge
