#include "course/import_owners.h"

#include <fmt/format.h>

#include "classroom/people.h"
#include "classroom/roster.h"

namespace judge {
namespace {

// With those who were dropped, so that their work goes to no namesake.
std::vector<RosterRow> course_roster(const CourseRecords& records, const Gradebook& book) {
  std::map<std::string, std::string> names_by_number;
  for (const Student& folder : book.students) names_by_number[folder.platform_id] = folder.name;
  std::vector<RosterRow> rows;
  for (const auto& [team, each] : records.students) {
    Student student{.name = records.teams.at(team).name, .id = each.id};
    if (book.platform == Platform::kCanvas) student.platform_id = each.canvas_id;
    if (book.platform == Platform::kBlackboard) student.platform_id = each.login;
    // Moodle's numbers hold for one assignment only, so the name must bear them out.
    if (book.platform == Platform::kMoodle &&
        identity_key(names_by_number[each.moodle_id]).starts_with(identity_key(student.name)))
      student.platform_id = each.moodle_id;
    rows.push_back({std::move(student),
                    {each.id, each.login, each.email, each.email.substr(0, each.email.find('@'))}});
  }
  return rows;
}

Id chosen_team(const CourseRecords& records, const std::string& id) {
  const Enrolment* student = records.find_student(id);
  if (student == nullptr || records.find_team(student->team) == nullptr)
    throw InputError(fmt::format("the course has no student '{}'; choose another", excerpt(id)));
  return student->team;
}

// For the files of those who are matched. It leaves the book's students in the roster's order.
std::map<const DownloadedFile*, Id> teams_by_file(const CourseRecords& records, Gradebook& book) {
  // A group's name is no student's, and the teacher says who its members are.
  book.has_groups = false;
  for (Student& folder : book.students) {
    if (!folder.group.empty()) folder.name = folder.label.substr(folder.group.size() + 1);
  }
  apply_roster(course_roster(records, book), book);
  std::map<const DownloadedFile*, Id> teams;
  auto listed = book.students.begin();
  for (const auto& [team, student] : records.students) {
    for (const DownloadedFile* file : (listed++)->files) teams[file] = team;
  }
  return teams;
}

Notice why_unmatched(bool is_chosen, bool is_dropped) {
  if (is_chosen) return {"left_out", "you chose to leave it out", "已按你的选择略过"};
  if (is_dropped)
    return {"dropped", "this student has been dropped from the course", "这名学生已退课"};
  return {"nobody", "its name or id fits no one student in the course; choose whose it is",
          "无法凭姓名或学号确定是哪名学生；请选择它属于谁"};
}

}  // namespace

ById<OwnedFiles> match_owners(const CourseRecords& records, const ImportOrder& order,
                              Gradebook& book, ImportPlan& plan) {
  const std::vector<Student> folders = book.students;
  for (const auto& [label, ids] : order.owners) {
    if (std::ranges::count(folders, label, &Student::label) == 0)
      throw InputError(fmt::format("the zip has no work under the name '{}'", excerpt(label)));
  }
  std::map<const DownloadedFile*, Id> matched = teams_by_file(records, book);
  ById<OwnedFiles> owned;
  for (const Student& folder : folders) {
    const bool is_chosen = order.owners.contains(folder.label);
    const Id found = matched[folder.files.at(0)];
    std::set<Id> teams;
    for (const std::string& id : is_chosen ? order.owners.at(folder.label) : Strings())
      teams.insert(chosen_team(records, id));
    if (!is_chosen && records.find_team(found) != nullptr) teams.insert(found);
    for (const Id team : teams) {
      owned[team].labels.push_back(folder.label);
      std::ranges::copy(folder.files, std::back_inserter(owned[team].files));
    }
    if (!teams.empty()) continue;
    plan.strangers.push_back({folder.label, why_unmatched(is_chosen, found != 0)});
    for (const DownloadedFile* file : folder.files)
      plan.strangers.back().paths.push_back(file->path);
  }
  return owned;
}

}  // namespace judge
