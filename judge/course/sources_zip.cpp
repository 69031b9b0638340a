#include "course/sources_zip.h"

#include <fmt/format.h>

#include "base/unicode.h"
#include "course/mark_sheets.h"
#include "report/markup.h"

namespace judge {
namespace {

bool is_windows_device(const std::string& name) {
  const std::string stem = to_lower(trim(name.substr(0, name.find('.'))));
  return contains(Strings{"con", "prn", "aux", "nul"}, stem) ||
         (stem.size() == 4 && is_digit(stem[3]) &&
          (stem.starts_with("com") || stem.starts_with("lpt")));
}

// One part of a path, which Windows and macOS take too.
std::string portable_name(std::string_view text, std::size_t most_characters = 60) {
  std::string name = excerpt(text, most_characters);
  std::ranges::replace_if(
      name,
      [](char c) {
        return mentions(R"(/\:*?"<>|)", {&c, 1});
      },
      '_');
  if (name.empty() || name.ends_with('.') || name.ends_with(' ')) name += '_';
  return is_windows_device(name) ? '_' + name : name;
}

std::string portable_path(const std::string& path) {
  constexpr std::size_t kLongestName = 200;
  Strings parts;
  for (const std::string_view part : split(path, '/'))
    parts.push_back(portable_name(part, kLongestName));
  return join(parts, "/");
}

// Even where case is ignored.
std::string untaken_name(const Path& wanted, std::set<std::string>& taken) {
  Path name = wanted;
  for (int copy = 2; !taken.insert(case_folded(composed(name.string()))).second; ++copy) {
    name = wanted.parent_path() /
           fmt::format("{} ({}){}", wanted.stem().string(), copy, wanted.extension().string());
  }
  return name;
}

}  // namespace

SourcesZip::SourcesZip(CourseView view, std::span<const Assignment> assignments)
    : view_(std::move(view)), assignments_(assignments) {
  begin_assignment();
}

std::optional<std::string> SourcesZip::next() {
  constexpr int kStepsAtOnce = 32;
  if (is_closed_) return std::nullopt;
  std::string made;
  for (int steps = 0;
       !is_closed_ && made.size() < limits::kShownBytes && (made.empty() || steps < kStepsAtOnce);
       ++steps) {
    step();
    made += zip_.take();
  }
  return made;
}

void SourcesZip::step() {
  if (!attempts_.empty()) {
    const auto& [id, folder] = attempts_.front();
    std::set<std::string> names;
    for (const auto& [name, text] : view_.history.files(id))
      add_file(folder + '/' + untaken_name(portable_path(name), names), text);
    attempts_.pop_front();
  } else if (assignments_.empty()) {
    zip_.close();
    is_closed_ = true;
  } else if (student_ != view_.records.students.end()) {
    list_attempts((student_++)->second);
  } else {
    add_file("index.csv", index_);
    assignments_ = assignments_.subspan(1);
    begin_assignment();
  }
}

void SourcesZip::begin_assignment() {
  if (assignments_.empty()) return;
  student_ = view_.records.students.begin();
  student_folders_.clear();
  folder_ = untaken_name(portable_name(assignments_[0].id), assignment_folders_);
  index_ = spreadsheet_csv({in_course_language<Strings>(
      view_.records,
      {"ID", "Name", "Problem", "Submission", "Time", "Language", "Verdict", "Score", "Counts",
       "Late", "Ignored", "Dropped", "Folder"},
      {"学号", "姓名", "题目", "提交编号", "时间", "语言", "结果", "得分", "计入成绩", "迟交",
       "已作废", "已退课", "文件夹"})});
}

void SourcesZip::list_attempts(const Enrolment& student) {
  const CourseRecords& records = view_.records;
  const Assignment& assignment = assignments_[0];
  const std::vector<Submission> attempts = view_.attempts(assignment, student.team);
  if (attempts.empty()) return;
  const Standing standing = standing_of(records, assignment, student.team, attempts, {});
  const std::optional<Instant> due = records.terms_of(assignment, student.team).due;
  const Team& person = records.teams.at(student.team);
  const std::string home =
      (person.is_removed ? "dropped/" : "students/") +
      untaken_name(portable_name(student.id + ' ' + person.name), student_folders_);
  const auto yes_or_no = [&](bool is_so) {
    return in_course_language(records, is_so ? "yes" : "no", is_so ? "是" : "否");
  };
  for (const Submission& each : attempts) {
    const bool counts = std::ranges::count(standing.problems, each.id, &ProblemWork::counted) > 0;
    const std::string folder = fmt::format("{}/{}-{}{}", home, portable_name(each.problem), each.id,
                                           counts ? "-counts" : "");
    const Result* result = each.judgement ? &each.judgement->result : nullptr;
    const bool has_score = result != nullptr && result->verdict != Verdict::kJE;
    index_ += spreadsheet_row({student.id, person.name, each.problem, std::to_string(each.id),
                               format_local(each.time), each.language,
                               std::string(result != nullptr ? verdict_code(result->verdict) : ""),
                               has_score ? format_mark(result->score, result->max_score) : "",
                               yes_or_no(counts), yes_or_no(due && each.time > *due),
                               yes_or_no(each.is_ignored), yes_or_no(person.is_removed), folder});
    attempts_.emplace_back(each.id, folder);
  }
}

void SourcesZip::add_file(const std::string& name, const std::string& text) {
  zip_.begin_file(folder_ + '/' + name, text.size());
  zip_.write(text);
}

}  // namespace judge
