#include "classroom/grade.h"

#include <fmt/format.h>

#include "base/encoding.h"
#include "base/interrupt.h"
#include "base/limits.h"
#include "classroom/class_page.h"
#include "classroom/copies.h"
#include "classroom/earlier.h"
#include "classroom/exam_names.h"
#include "classroom/given_marks.h"
#include "classroom/lateness.h"
#include "classroom/matching.h"
#include "classroom/override_watch.h"
#include "classroom/overrides.h"
#include "classroom/owners.h"
#include "classroom/people.h"
#include "classroom/roster.h"
#include "classroom/sheets.h"
#include "classroom/similarity_pages.h"
#include "classroom/student_pages.h"
#include "report/json_values.h"
#include "store/publish.h"
#include "toolchain/source_files.h"

namespace judge {
namespace {

constexpr const char* kTotalsName = "totals.json";

std::vector<MovedMark> find_moved(const Gradebook& book, const OutFolder& out) {
  json::object before;
  try {
    before = parse_json_object(Blob::open(out.state(kTotalsName)).text(), "it");
  } catch (const InputError&) {
    return {};  // This is the first run.
  }
  std::vector<MovedMark> moved;
  for (const Student& student : book.students) {
    const std::string key = valid_utf8(student.label);
    const std::string total = format_mark(book.total(student), book.max_total());
    if (before.contains(key) && before.at(key) == json::value(total)) continue;
    moved.push_back(
        {student.label, student.name, string_member(before, key), total, !before.contains(key)});
  }
  return moved;
}

void note_encodings(const Path& download, Gradebook& book) {
  std::set<std::string> noted = {""};
  for (const DownloadedFile& file : book.files) {
    if (noted.insert(file.assumed_encoding).second)
      book.encodings.push_back({download, file.assumed_encoding, file.path});
  }
}

// In an import, a group's number would be taken for some person's.
void forget_groups_numbers(bool has_roster, Gradebook& book) {
  Strings names;
  for (Student& student : book.students) {
    if (has_roster && !student.is_missing_from_roster) continue;
    student.platform_id.clear();
    names.push_back(student.label);
  }
  if (names.empty() &&
      std::ranges::all_of(book.students, [](auto& each) { return !each.platform_id.empty(); }))
    return;
  book.warnings.push_back(
      {"", 0,
       fmt::format("this may be a group assignment, so nothing is written for Moodle's import "
                   "for {}; give its grading worksheet, which lists the members, as --roster",
                   names.empty() ? "its members" : excerpt(join(names, ", ")))});
}

void match_class(const GradeOrder& order, const Languages& languages, Gradebook& book) {
  // Matching notes on each file what became of it, and a group's members share their files.
  const std::vector<DownloadedFile> unmatched =
      book.has_groups ? book.files : std::vector<DownloadedFile>();
  std::set<std::string> groups;
  for (Student& student : book.students) {
    throw_if_interrupted();
    student.repeats_group = !student.group.empty() && !groups.insert(student.group).second;
    if (book.has_groups && student.repeats_group) {
      for (DownloadedFile* file : student.files) *file = unmatched[file - book.files.data()];
    }
    (book.is_exam() ? match_exam_files : match_files)(student, book.problems, order.names,
                                                      languages);
  }
}

PlatformFiles write_for_platform(Gradebook& book, const std::string& column, OutFolder& out) {
  if (book.platform == Platform::kMoodle) return write_moodle_files(book, out);
  if (book.platform == Platform::kCanvas && book.is_anonymous) {
    book.warnings.push_back({"", 0,
                             "this download is anonymous, and Canvas's import would take its codes "
                             "for other people's ids, so no file is written for it; enter the "
                             "marks from grades.csv"});
    return {};
  }
  const PlatformMarks marks = platform_marks(book, column);
  if (book.platform == Platform::kCanvas)
    return {{out.write("canvas-import.csv", canvas_sheet(marks)), "Grades, Import"}};
  if (book.platform == Platform::kBlackboard)
    return {{out.write("blackboard-import.csv", blackboard_sheet(marks)), "Upload grades"}};
  return {};
}

}  // namespace

void read_class(const GradeOrder& order, const Path& out, const Languages& languages,
                Gradebook& book) {
  OutFolder::refuse_newer(out);  // whose overrides might be misread
  book.files = read_download(order.download, languages, output_extensions(book.problems), out,
                             order.encoding);
  note_encodings(order.download, book);
  order.has_folder_for_each ? find_contestants(book)
                            : find_owners(book, order.names, languages, book.warnings);
  if (book.students.size() > limits::kStudents) {
    throw InputError(order.download,
                     fmt::format("it has {} students, over the limit of {}; grade it in parts",
                                 book.students.size(), limits::kStudents));
  }
  if (!order.roster.empty()) apply_roster(order.roster, order.encoding, book);
  if (book.has_groups) forget_groups_numbers(!order.roster.empty(), book);
  tell_namesakes_apart(book.students);
  if (book.students.empty()) {
    const auto refused = std::find_if(book.files.begin(), book.files.end(),
                                      [](const DownloadedFile& file) { return !file.is_routine; });
    throw InputError(order.download,
                     fmt::format("no student's work is here{}; name a platform's download, or a "
                                 "folder with a folder or a file for each student",
                                 refused == book.files.end()
                                     ? ""
                                     : fmt::format(" ({}: {})", excerpt(refused->path.string()),
                                                   refused->reason)));
  }
  for (Student& student : book.students) student.marks.resize(book.problems.size());
  Paths overrides = order.overrides;
  if (is_file(out / kOverridesName)) overrides.insert(overrides.begin(), out / kOverridesName);
  apply_overrides(overrides, order.encoding, book);
  match_class(order, languages, book);
  find_lateness(book, order.deadline);
  name_pages(book.students);
  read_earlier(order, out, languages, book);
}

GradeOutcome grade_class(const GradeOrder& order, Gradebook& book, OutFolder& out,
                         const Executor& executor, const Progress& progress) {
  const Languages& languages = executor.libraries.languages;
  const Hashes starter = starter_fingerprints(order.starters, languages);
  const ResultStore store(out.state("results"));
  GradeOutcome outcome{mark_class(book, store, order.marking, executor, progress)};
  rank_students(book);
  doubt_given_marks(book);
  watch_overrides(book, out);
  book.wording = find_wording_failures(book, store);

  compare_solutions(book, starter, languages);
  for (std::size_t i = 0; i < std::min(book.similar.size(), kPairPages); ++i)
    out.write(pair_page_name(i), pair_page(book, book.similar[i], languages, order.codemirror));
  for (Student& student : book.students) {
    throw_if_interrupted();
    student.page = out.write(student.page, feedback_page(book, student, store, languages,
                                                         order.codemirror, order.shows_secrets));
  }
  out.write("grades.csv", grades_sheet(book));
  outcome.for_platform =
      write_for_platform(book, order.column.empty() ? book.title : order.column, out);
  out.write("index.html", class_page(book));
  out.write_unless_edited(kOverridesName, Blob::of(blank_overrides(book)));
  out.finish();
  store.remove_unused(book);
  outcome.moved = find_moved(book, out);
  return outcome;
}

std::size_t add_hints(const GradeOrder& order, Gradebook& book, const GradeOutcome& outcome,
                      OutFolder& out, const Executor& executor, const Progress& progress) {
  const ResultStore store(out.state("results"));
  const std::set<std::string>& wanted = outcome.counts.undiagnosed;
  const std::set<std::string> left =
      diagnose_class(book, wanted, store, order.marking, executor, progress);
  std::size_t lacking = 0;
  for (const Student& student : book.students) {
    throw_if_interrupted();
    const auto has_work_in = [&](const std::set<std::string>& keys) {
      return std::ranges::any_of(student.marks,
                                 [&](const Mark& work) { return keys.contains(work.result_key); });
    };
    if (!has_work_in(wanted)) continue;
    const std::string page = feedback_page(book, student, store, executor.libraries.languages,
                                           order.codemirror, order.shows_secrets);
    // A page quotes the download, which a teacher who has the marks may already have put away.
    const bool is_true = is_as_marked(book, student);
    if (is_true) out.write_unless_edited(student.page, Blob::of(page));
    if (!is_true || has_work_in(left)) ++lacking;
  }
  renew_moodle_zip(book, outcome.for_platform, out);
  return lacking;
}

void remember_totals(const Gradebook& book, const OutFolder& out) {
  json::object totals;
  for (const Student& student : book.students)
    totals[valid_utf8(student.label)] = format_mark(book.total(student), book.max_total());
  publish_file(out.state(kTotalsName), {Blob::of(to_json(totals))}, 0600);
}

}  // namespace judge
