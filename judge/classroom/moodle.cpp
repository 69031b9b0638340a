#include "classroom/moodle.h"

#include <fmt/format.h>

#include "base/unicode.h"
#include "base/zip.h"
#include "classroom/lateness.h"
#include "classroom/names.h"
#include "classroom/sheets.h"
#include "report/markup.h"

namespace judge {
namespace {

// Moodle drops all but the two largest units, so the truth is a little more than it says.
std::optional<Span> read_moodle_span(std::string_view text) {
  constexpr double kLargestCount = 1000;
  using namespace std::chrono;
  const std::pair<std::string_view, Span> units[] = {{"year", days(365)},
                                                     {"day", days(1)},
                                                     {"hour", hours(1)},
                                                     {"min", minutes(1)},
                                                     {"sec", seconds(1)}};
  const std::vector<std::string_view> words = split(text, ' ');
  Span sum{};
  for (std::size_t i = 0; i + 1 < words.size(); i += 2) {
    const std::optional<double> count = parse_number(words[i]);
    const auto* unit = std::ranges::find_if(
        units, [&](auto& each) { return words[i + 1].starts_with(each.first); });
    if (!count || *count < 0 || *count > kLargestCount || unit == std::end(units))
      return std::nullopt;
    sum += round<Span>(*count * unit->second);
  }
  if (sum == Span()) return std::nullopt;
  return mentions(text, "sec") ? sum : sum + seconds(1);
}

bool is_named_like_a_group(const std::string& name) {
  return std::ranges::any_of(name_words(name), [](const NameWord& word) {
    return contains(Strings{"team", "group", "pair", "gruppe", "groupe", "grupo", "gruppo", "groep",
                            "equipo"},
                    word.text) ||
           mentions_any(case_folded(word.text), {"组", "組", "队", "группа"});
  });
}

// Moodle skips a row that is older than its own grade, and takes an empty comment for a new one.
std::string moodle_worksheet(const Gradebook& book, const std::vector<const Student*>& students,
                             bool has_comments) {
  const std::string most = format_mark(book.max_total(), book.max_total());
  const std::string written = format_local(std::chrono::floor<std::chrono::seconds>(now()));
  std::vector<Strings> rows = {
      {"Identifier", "Full name", "Grade", "Maximum Grade", "Last modified (grade)"}};
  if (has_comments) rows[0].emplace_back("Feedback comments");
  for (const Student* student : students) {
    rows.push_back({"Participant " + student->platform_id, student->plain_name,
                    settled_total(book, *student), most, written});
    // It is shown as HTML.
    if (has_comments)
      rows.back().push_back(
          replace_all(replace_all(book.comments(*student), "&", "&amp;"), "<", "&lt;"));
  }
  return spreadsheet_csv(rows);
}

// Moodle splits a folder's name at '_', and goes by the second part alone.
std::string feedback_zip(const Gradebook& book, const OutFolder& out) {
  FileTexts pages;
  for (const Student& student : book.students) {
    if (student.platform_id.empty() || settled_total(book, student).empty() ||
        !std::ranges::all_of(student.platform_id, is_digit))
      continue;
    const std::string name = replace_all(Path(student.page).stem().string(), "_", " ");
    pages[fmt::format("{}_{}_assignsubmission_file_/feedback.html", name, student.platform_id)] =
        Blob::open(out.path() / student.page).text();
  }
  return pages.empty() ? "" : make_zip(pages);
}

}  // namespace

void read_moodle_status(std::string_view status, Student& student) {
  constexpr std::string_view kExtension = "extension granted until:";
  const std::string text = replace_all(to_lower(status), " - ", "\n");
  if (text.starts_with("submitted for grading") || text.starts_with("draft"))
    student.platform_lateness = Span();
  for (const std::string_view part : split_lines(text)) {
    if (part.ends_with(" late")) {
      student.is_late = true;
      student.platform_lateness = read_moodle_span(part);
    } else if (part.starts_with(kExtension)) {
      student.times.extension = parse_deadline(std::string(trim(part.substr(kExtension.size()))));
    }
  }
}

bool find_groups(std::vector<Student>& students) {
  bool has_groups = false;
  for (Student& student : students) {
    const std::string& label = student.label;
    const std::size_t dash = label.rfind('-');
    if (dash != std::string::npos && label.substr(dash + 1, 1) != " " &&
        mentions(label.substr(dash), " ") && is_named_like_a_group(label.substr(0, dash)))
      student.group = label.substr(0, dash);
    // Only the default group, of those who are in none, has no number.
    has_groups |=
        student.platform_id.empty() || (student.group.empty() && is_named_like_a_group(label));
  }
  return has_groups;
}

PlatformFiles write_moodle_files(const Gradebook& book, OutFolder& out) {
  std::vector<const Student*> students;
  std::vector<const Student*> commented;
  for (const Student& student : book.students) {
    if (student.platform_id.empty()) continue;
    students.push_back(&student);
    if (!book.comments(student).empty()) commented.push_back(&student);
  }
  PlatformFiles files;
  const auto write = [&](const char* name, const std::string& content, const char* use) {
    if (!content.empty()) files.emplace_back(out.write(name, content), use);
  };
  if (students.empty()) return files;
  const bool all_have_comments = commented.size() == students.size();
  if (!commented.empty() && !all_have_comments)
    write("moodle-comments.csv", moodle_worksheet(book, commented, true),
          "Upload grading worksheet");
  write("moodle-import.csv", moodle_worksheet(book, students, all_have_comments),
        "Upload grading worksheet");
  write("moodle-feedback.zip", feedback_zip(book, out), "Upload multiple feedback files in a zip");
  return files;
}

void renew_moodle_zip(const Gradebook& book, const PlatformFiles& files, OutFolder& out) {
  for (const auto& [name, use] : files) {
    if (name.ends_with(".zip")) out.write_unless_edited(name, Blob::of(feedback_zip(book, out)));
  }
}

}  // namespace judge
