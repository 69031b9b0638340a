#include "classroom/lateness.h"

#include <fmt/format.h>

#include <ctime>

#include "base/unicode.h"

namespace judge {
namespace {

Instant parse_moment(const std::string& raw, const char* time_of_a_date) try {
  const std::string text = plain_moment(raw);
  return parse_instant(mentions(text, ":") ? text : text + time_of_a_date);
} catch (const InputError&) {
  if (mentions(raw, "24:00"))
    throw InputError(
        fmt::format("'{}' is not a time of day; write 23:59, or the date alone", excerpt(raw)));
  throw InputError(
      fmt::format("'{}' is not a date and time; write it with the year first, like 2026-03-01 or "
                  "\"2026-03-01 18:00\"",
                  excerpt(raw)));
}

// A student's own zip has the times of the student's own machine inside it.
Instant arrival(const DownloadedFile& file) {
  return file.zip_time.value_or(file.time);
}

// A download, or a copy of a folder, gives its own time to every file, so that none is older.
bool has_true_times(const Gradebook& book, Instant deadline) {
  constexpr std::chrono::hours kLongestDownload(1);
  constexpr std::chrono::minutes kLongestCopy(2);
  constexpr std::size_t kCrowd = 5;
  std::vector<Instant> times;
  for (const Student& student : book.students) {
    if (!student.files.empty() && !student.repeats_group)
      times.push_back(
          arrival(*std::ranges::max(student.files, {}, [](auto* file) { return arrival(*file); })));
  }
  if (times.empty() || book.platform == Platform::kBlackboard) return true;
  std::ranges::sort(times);
  if (book.platform != Platform::kNone && times.back() - times.front() <= kLongestDownload)
    return false;
  return times.size() < kCrowd || times.front() <= deadline ||
         times[times.size() / 2] - times.front() > kLongestCopy;
}

Lateness late_by(Span span) {
  return {span > Span(), std::max(span, Span())};
}

class LatenessFinder {
 public:
  LatenessFinder(const Gradebook& book, std::optional<Instant> deadline)
      : book_(book),
        deadline_(deadline),
        has_true_times_(has_true_times(book, deadline.value_or(Instant()))) {}

  void find(Student& student) {
    const bool is_listed_late = std::exchange(student.is_late, false);
    for (Mark& work : student.marks) {
      if (!work.is_handed_in()) continue;
      const bool is_said_late = is_listed_late || std::ranges::any_of(work.files, [](auto& each) {
                                  return each.second->is_late;
                                });
      const std::optional<Instant> own =
          work.times.deadline ? work.times.deadline : student.times.deadline;
      work.lateness = measure(student, work, own, is_said_late);
      has_held_any_ |= work.lateness.is_held;
      // A flag that costs nothing needs less proof.
      student.is_late |= work.lateness.is_late ||
                         (!book_.late_penalty && (work.lateness.is_held || (is_said_late && !own)));
    }
    if (std::ranges::none_of(student.marks, &Mark::is_handed_in)) student.is_late = is_listed_late;
  }

  void warn(Diagnostics& warnings) const {
    if (has_used_files_times_ && book_.late_penalty)
      warnings.push_back({"", 0,
                          "the late penalty goes by the files' own times, which copying a folder "
                          "may change; where one is not the time "
                          "of handing in, put that in the overrides' column 'Handed in'"});
    if (!has_held_any_ || (!book_.late_penalty && has_true_times_)) return;
    warnings.push_back(
        {"", 0,
         fmt::format("it is not known when some work was handed in{}, so {}; {}put the times in a "
                     "column 'Handed in' of the roster or the overrides",
                     has_true_times_ ? "" : " (the files bear the time of a download or a copy)",
                     book_.late_penalty ? "its total waits" : "'late' may be wrong",
                     book_.platform == Platform::kMoodle
                         ? "give Moodle's grading worksheet as --roster, or "
                     : !deadline_ ? "give --deadline, and "
                                  : "")});
  }

 private:
  Lateness measure(const Student& student, const Mark& work, std::optional<Instant> own,
                   bool is_said_late) {
    const std::optional<Instant> usual =
        deadline_ ? std::max(deadline_, student.times.extension) : deadline_;
    const std::optional<Instant> deadline = own ? own : usual;
    const std::optional<Instant> listed =
        work.times.handed_in ? work.times.handed_in : student.times.handed_in;
    if (deadline && listed) return late_by(*listed - *deadline);
    if (const std::optional<Span> said = student.platform_lateness) {
      if (!own || *said == Span()) return late_by(*said);
      if (usual) return late_by(*usual + *said - *own);
    }
    if (book_.platform == Platform::kCanvas && !is_said_late && !(deadline && has_true_times_))
      return {};
    if (deadline) {
      Span by = Span::min();
      for (const auto& [name, file] : work.files) by = std::max(by, arrival(*file) - *deadline);
      // No copy is older than the handing in.
      if (by <= Span() && (own || !is_said_late)) return {};
      if (by > Span() && has_true_times_) {
        has_used_files_times_ |= book_.platform != Platform::kBlackboard;
        return late_by(by);
      }
    } else if (!is_said_late) {
      if (!book_.late_penalty) return {};
      throw InputError(
          "--late-penalty",
          fmt::format(
              "there is no deadline for '{}'; add one, as in --deadline \"2026-03-01 18:00\"",
              excerpt(student.name)));
    }
    const bool is_late = is_said_late && !own;
    const bool needs_no_time = !book_.late_penalty || book_.late_penalty->period == Span();
    return {.is_late = is_late, .is_held = !(is_late && needs_no_time)};
  }

  const Gradebook& book_;
  std::optional<Instant> deadline_;
  bool has_true_times_;
  bool has_used_files_times_ = false;
  bool has_held_any_ = false;
};

}  // namespace

std::string plain_moment(const std::string& raw) {
  std::string text =
      replace_all(replace_all(replace_all(plain_forms(raw), "年", "-"), "月", "-"), "日", " ");
  for (const char* pattern :
       {"%A, %d %B %Y, %I:%M %p", "%A, %d %B %Y, %H:%M", "%A, %B %d, %Y, %I:%M %p",
        "%Y/%m/%d %I:%M %p", "%Y-%m-%d %I:%M %p"}) {
    std::tm parts = {};
    const char* rest = strptime(text.c_str(), pattern, &parts);
    if (rest == nullptr || *rest != '\0') continue;
    return fmt::format("{}-{}-{} {}:{}", parts.tm_year + 1900, parts.tm_mon + 1, parts.tm_mday,
                       parts.tm_hour, parts.tm_min);
  }
  return text;
}

Instant parse_deadline(const std::string& text) {
  return parse_moment(text, " 23:59:59");
}

Instant parse_handing_in(const std::string& text) {
  return parse_moment(text, " 00:00");
}

const std::string& with_date(const std::string& cell) {
  if (plain_forms(cell).find(':') > 2) return cell;
  throw InputError(fmt::format("'{}' has no date; write it like 2026-03-01 18:00", excerpt(cell)));
}

void find_lateness(Gradebook& book, std::optional<Instant> deadline) {
  LatenessFinder finder(book, deadline);
  for (Student& student : book.students) finder.find(student);
  finder.warn(book.warnings);
}

}  // namespace judge
