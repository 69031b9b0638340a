#include <fmt/format.h>

#include "base/interrupt.h"
#include "classroom/matching.h"
#include "classroom/owners.h"
#include "course/import_owners.h"
#include "course/import_words.h"
#include "hosting/upload.h"

namespace judge {
namespace {

ProblemNames names_in(const CourseRecords& records, const Assignment& assignment) {
  ProblemNames names;
  Strings others;
  for (const OfferedProblem& each : records.offered().problems) {
    if (!assignment.has(each.id)) {
      others.push_back(each.id);
      continue;
    }
    add_problem_names(each.task.value().judging(), each.title, names);
    names.add(each.id, each.chinese_title, true);
  }
  add_other_problems(others, names);
  return names;
}

ImportPlan::LeftFile left_file(const DownloadedFile& file) {
  const Notice doubted = {"doubted", "a later file, which cannot be read, may replace it",
                          "另有一个较晚的文件无法读取，它可能才是最终版本"};
  return {file.path, file.reason.empty() ? doubted : reader_notice(file.reason), file.is_routine,
          file.is_code && file.is_readable};
}

class ImportPlanner {
 public:
  ImportPlanner(const CourseView& view, const Assignment& assignment, const ImportOrder& order)
      : view_(view),
        records_(view.records),
        assignment_(assignment),
        order_(order),
        book_(records_.book_of(assignment)),
        languages_(book_.problems.at(0).task.machine_languages()),
        names_(names_in(records_, assignment)) {
    for (const Language& each : records_.offered().languages) allowed_.push_back(each.id);
  }

  ImportPlan plan() && {
    read();
    check_order();
    const ById<OwnedFiles> owned = match_owners(records_, order_, book_, plan_);
    for (const auto& [team, student] : records_.students) {
      throw_if_interrupted();
      if (owned.contains(team)) {
        add_owner(team, owned.at(team));
      } else if (records_.find_team(team) != nullptr) {
        plan_.absent.push_back(team);
      }
    }
    find_known_work(view_, plan_);
    warn();
    return std::move(plan_);
  }

 private:
  void read() {
    book_.files = read_download(order_.zip, languages_, output_extensions(book_.problems),
                                order_.zip, order_.encoding);
    find_owners(book_, names_, languages_, book_.warnings);
    if (book_.students.size() > limits::kStudents)
      throw TooLarge(fmt::format("the zip has more than {} students", limits::kStudents));
    plan_.assignment = assignment_.id;
    plan_.platform = book_.platform;
    std::set<const DownloadedFile*> owned;
    for (const Student& each : book_.students) owned.insert(each.files.begin(), each.files.end());
    for (DownloadedFile& file : book_.files) {
      if (owned.contains(&file)) continue;
      if (file.reason.empty()) file.set_aside("its name does not say whose it is");
      plan_.stray.push_back(left_file(file));
    }
  }

  void check_order() const {
    if (order_.uses_platforms_times && !plan_.has_times())
      throw InputError("this zip does not say when the work was handed in; choose a time");
    const auto is_to_come = [&](const auto& each) { return each.second > view_.time; };
    if (order_.time > view_.time || std::ranges::any_of(order_.times, is_to_come))
      throw InputError("that time has not come yet; give the time when the work was handed in");
    for (const auto& [id, time] : order_.times) view_.student(id);
    for (const auto& [path, problem] : order_.problems) {
      if (!assignment_.has(problem))
        throw InputError(fmt::format("{} has no problem '{}'", assignment_.id, excerpt(problem)));
      const auto file = std::ranges::find(book_.files, Path(path), &DownloadedFile::path);
      if (file == book_.files.end() || !file->is_code || !file->is_readable)
        throw InputError(fmt::format("the zip has no source file '{}'", excerpt(path, 200)));
    }
  }

  void choose_files(Student& student) const {
    for (const DownloadedFile* file : student.files) {
      const auto chosen = order_.problems.find(file->path);
      if (chosen == order_.problems.end()) continue;
      Mark& work = student.marks.at(with_id(assignment_.problems, chosen->second) -
                                    assignment_.problems.data());
      if (!std::exchange(work.chosen_file, file->path).empty())
        throw InputError(
            fmt::format("two of one student's files are chosen for {}; choose the "
                        "one that starts the program",
                        chosen->second));
    }
  }

  void add_owner(Id team, const OwnedFiles& owned) {
    // Matching notes on each file what became of it, and a group's members share their files.
    std::deque<DownloadedFile> files;
    Student student{.marks = std::vector<Mark>(book_.problems.size())};
    for (const DownloadedFile* file : owned.files)
      student.files.push_back(&files.emplace_back(*file));
    choose_files(student);
    match_files(student, book_.problems, names_, languages_);

    ImportPlan::Owner owner{team, owned.labels};
    std::set<const DownloadedFile*> taken;
    for (std::size_t i = 0; i < student.marks.size(); ++i) {
      const Mark& work = student.marks[i];
      if (work.is_undecided) owner.undecided.push_back(assignment_.problems[i].id);
      if (work.is_undecided || !work.is_handed_in()) continue;
      owner.work.push_back(planned_work(team, assignment_.problems[i].id, work));
      for (const auto& [name, file] : work.files) taken.insert(file);
    }
    for (const DownloadedFile& file : files) {
      if (!taken.contains(&file)) owner.left.push_back(left_file(file));
    }
    plan_.owners.push_back(std::move(owner));
  }

  Instant arrival_of(Id team, const Mark& work) const {
    for (const auto& [id, time] : order_.times) {
      if (records_.find_student(id)->team == team) return time;
    }
    if (order_.uses_platforms_times) return work.main->zip_time.value();
    return order_.time.value_or(std::min(view_.time, assignment_.due.value_or(view_.time)));
  }

  ImportPlan::Work planned_work(Id team, const std::string& problem, const Mark& work) {
    const Instant time = arrival_of(team, work);
    const std::optional<Instant> due = records_.terms_of(assignment_, team).due;
    ImportPlan::Work planned{.submission = {.team = team,
                                            .account = view_.viewer.account,
                                            .problem = problem,
                                            .time = time,
                                            .assignment = assignment_.id},
                             .late = late_by(book_, due, time),
                             .is_said_late = plan_.has_times() && due && work.main->zip_time > due};
    for (const auto& [name, file] : work.files) {
      planned.paths.push_back(file->path);
      planned.is_said_late = planned.is_said_late || file->is_late;
    }
    if (time > view_.time) {
      planned.refusal = {"future", "its time has not come yet; check the course's time zone",
                         "它的提交时间还没有到；请检查课程的时区"};
    } else {
      take_files(work.open(), planned);
    }
    if (source_bytes_ > limits::kImportedSourceBytes)
      throw TooLarge(fmt::format("the sources are over the limit of {}; send the zip in parts",
                                 format_size(limits::kImportedSourceBytes)));
    return planned;
  }

  // They are checked as a student's own would be.
  void take_files(const FileSet& files, ImportPlan::Work& planned) try {
    if (total_size(files) > limits::kSubmissionBytes)
      throw TooLarge(fmt::format("the submission is over the limit of {} files or {}; send less",
                                 limits::kSubmissionFiles, format_size(limits::kSubmissionBytes)));
    Upload upload;
    for (const auto& [name, content] : files) upload.files[name] = content.text();
    examine(upload, *records_.offered().find_problem(planned.submission.problem), allowed_);
    planned.submission.language = upload.language;
    planned.files = std::move(upload.files);
    source_bytes_ += total_size(files);
  } catch (const InputError& error) {
    planned.refusal = reader_notice(without_flags(error.what()));
  }

  void warn() {
    Notices& told = plan_.warnings;
    for (const Diagnostic& each : book_.warnings) told.push_back(reader_notice(each.message));
    const auto guessed = std::ranges::find_if(
        book_.files, [](const DownloadedFile& file) { return !file.assumed_encoding.empty(); });
    if (guessed != book_.files.end()) {
      const std::string example = excerpt(guessed->path.string());
      told.push_back({"encoding",
                      fmt::format("its names were read as {}, as in '{}'; if that is wrong, "
                                  "choose their encoding",
                                  guessed->assumed_encoding, example),
                      fmt::format("文件名已按 {} 编码读取，例如“{}”；如果不对，请指定编码",
                                  guessed->assumed_encoding, example)});
    }
    const Strings unpunished = names_where(
        [](const ImportPlan::Work& work) { return work.is_said_late && work.late == Span(); });
    if (!unpunished.empty()) {
      told.push_back(
          {"said_late",
           "by the platform some work is late, which will count as on time unless "
           "you give its time: " +
               first_few(unpunished),
           "平台把一些作业标为迟交；若不指定提交时间，将按准时提交计分：" + first_few(unpunished)});
    }
    const Strings rivalled =
        names_where([](const ImportPlan::Work& work) { return work.attempts > 0; });
    if (assignment_.counts_last && !rivalled.empty()) {
      told.push_back({"last_counts",
                      "the last attempt counts, so the time decides between this work and what "
                      "these students have here already: " +
                          first_few(rivalled),
                      "本作业以最后一次提交为准；以下学生已有提交，哪一份计分取决于提交时间：" +
                          first_few(rivalled)});
    }
  }

  // Of the students who have such new work.
  Strings names_where(const std::function<bool(const ImportPlan::Work&)>& is_so) const {
    Strings names;
    for (const ImportPlan::Owner& owner : plan_.owners) {
      if (std::ranges::any_of(owner.work, [&](auto& work) { return work.is_new() && is_so(work); }))
        names.push_back(records_.teams.at(owner.team).name);
    }
    return names;
  }

  const CourseView& view_;
  const CourseRecords& records_;
  const Assignment& assignment_;
  const ImportOrder& order_;
  Gradebook book_;
  const Languages& languages_;
  ProblemNames names_;
  Strings allowed_;  // languages
  ImportPlan plan_;
  std::uint64_t source_bytes_ = 0;
};

}  // namespace

ImportPlan plan_import(const CourseView& view, const Assignment& assignment,
                       const ImportOrder& order) {
  return ImportPlanner(view, assignment, order).plan();
}

}  // namespace judge
