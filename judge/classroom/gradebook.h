#pragma once

#include "base/encoding.h"
#include "base/locale.h"
#include "classroom/download.h"
#include "classroom/late_penalty.h"
#include "classroom/similar_pairs.h"
#include "classroom/wording.h"
#include "model/plan.h"
#include "model/verdict.h"
#include "task/task.h"

namespace judge {

enum class Platform { kNone, kMoodle, kCanvas, kBlackboard };

// What an exam lets a problem's file be called.
struct NameRule {
  enum class Place { kEither, kTop, kSubfolder };  // a subfolder is named as the file is
  Strings stems;
  Place place = Place::kEither;
  bool ignores_case = false;
};

struct GradedProblem {
  GradedProblem(std::string its_title, Task sealed)
      : title(std::move(its_title)), task(std::move(sealed)), plan(make_plan(task.judging(), {})) {}

  std::string title;
  Task task;
  Plan plan;
  double weight = 1;
  std::optional<NameRule> name_rule;
  Strings open_conversations;  // the tests on which a student sees the one with the interactor
  std::vector<std::uint32_t> common_code;  // fingerprints that are no sign of copying
  std::size_t compared = 0;                // how many solutions

  const Judging& problem() const { return task.judging(); }
  double max_mark() const;
};

// The teacher's mark: 85, +2 or -10%.
struct GivenMark {
  enum class Kind { kOutright, kPoints, kPercent };
  Kind kind = Kind::kOutright;
  double amount = 0;
  bool is_checked = false;  // the teacher means it, however it looks

  bool operator==(const GivenMark& other) const {
    return kind == other.kind && amount == other.amount;
  }
};

// From the roster or the overrides.
struct ListedTimes {
  std::optional<Instant> deadline;
  std::optional<Instant> handed_in;
  std::optional<Instant>
      extension;  // the platform's, which only ever moves the class's deadline on
};

struct Lateness {
  bool is_late = false;
  Span by{};             // zero if the platform does not say
  bool is_held = false;  // the penalty needs a time that is not known
};

// A file that breaks an exam's rule on names.
struct WrongName {
  std::string expected;
  std::string found;
};

// One student's work on one problem.
struct Mark {
  std::map<std::string, const DownloadedFile*>
      files;  // by the names they are judged under; may be empty
  const DownloadedFile* main = nullptr;
  std::string language;       // if empty, by that file's extension
  bool is_undecided = false;  // some file that is not graded may be the one for this problem
  std::optional<WrongName> wrong_name;  // costs the mark, unless only its case is wrong
  Lateness lateness;

  std::string result_key;
  Verdict verdict = Verdict::kSkip;
  double score = 0;
  std::vector<Verdict> tests;
  std::vector<SimilarPair> closest;  // this student is `first`; the closest partner comes first

  // From the teacher.
  std::string chosen_file;
  std::optional<GivenMark> given;
  std::string comment;
  ListedTimes times;
  std::string override_text;       // its rows, by which an edit is noticed
  bool has_changed_since = false;  // the files, since those rows were written

  bool is_handed_in() const { return main != nullptr; }
  // Whether there is a mark to show, be it 0.
  bool is_marked() const { return is_handed_in() || given || wrong_name; }
  FileSet open() const;
};

struct Student {
  std::string label;        // as the download has it, and unique
  std::string name;         // to show: the plain name, with what tells namesakes apart
  std::string plain_name;   // the roster's or the platform's, else the label
  std::string platform_id;  // what the platform's import goes by
  std::string id;           // the school's
  std::string section;
  std::string group;           // whose work this is, if it was handed in for several
  bool repeats_group = false;  // an earlier student has that same work
  bool is_missing_from_roster = false;
  bool is_late = false;
  bool awaits_results = false;            // a course has yet to judge something that may count
  bool is_earlier = false;                // of an earlier class: compared, and never graded
  std::optional<Span> platform_lateness;  // by Moodle's worksheet; zero for on time
  std::vector<DownloadedFile*> files;
  std::vector<Mark> marks;  // one for each problem
  std::string page;         // of feedback, within the output folder

  std::optional<std::size_t> rank;  // from 1, shared by equal totals

  // From the teacher, as in Mark.
  std::optional<double> rubric;  // a course's points by hand, which no late penalty touches
  std::optional<GivenMark> given_total;
  std::string comment;
  ListedTimes times;
  std::string override_text;
  bool has_changed_since = false;
};

// One step on the way to a problem's mark or to a total.
struct MarkStep {
  enum class Kind {
    kScore,     // `before` is the score, and `amount` the weight
    kSum,       // of the problems' marks
    kLate,      // `amount` is what lateness adds, so below 0
    kGiven,     // the teacher's mark replaces what was before
    kAdjusted,  // the teacher adds `amount`
  };
  Kind kind = Kind::kScore;
  std::optional<double> before;  // these two are absent while undecided
  std::optional<double> after;
  double amount = 0;
  bool is_percent = false;  // of `before`
  Span late_by{};           // zero if not known
};

struct Gradebook {
  std::string title;
  Platform platform = Platform::kNone;
  Locale locale = Locale::kEnglish;  // of the sheet and the pages
  std::optional<LatePenalty> late_penalty;
  double rubric_points = 0;   // the most that a course's markers add
  bool is_anonymous = false;  // Canvas has put codes in place of ids
  bool has_groups = false;    // the download's names may be groups', and their ids nobody's
  std::vector<GradedProblem> problems;
  std::vector<DownloadedFile> files;
  std::vector<Student> students;
  std::vector<AssumedEncoding> encodings;
  Diagnostics warnings;              // about the download and the lists, apart from their encodings
  std::vector<SimilarPair> similar;  // those that are flagged, most similar first
  std::vector<SimilarCluster> clusters;  // largest first
  std::deque<std::vector<DownloadedFile>> earlier_files;
  std::vector<Student> earlier;
  std::vector<WordingNote> wording;

  // Those of earlier classes are numbered after the students.
  const Student& author(std::size_t index) const {
    return index < students.size() ? students[index] : earlier[index - students.size()];
  }

  double max_total() const;
  bool is_exam() const {
    return std::ranges::any_of(problems, [](auto& each) { return each.name_rule.has_value(); });
  }

  // Never empty. The last step's `after` is the mark or the total.
  std::vector<MarkStep> mark_steps(const Student& student, std::size_t problem) const;
  std::vector<MarkStep> total_steps(const Student& student) const;

  // Absent while undecided, and after a JE, unless the teacher has given it outright.
  std::optional<double> mark(const Student& student, std::size_t problem) const;
  std::optional<double> total(const Student& student) const;

  bool is_pending(const Student& student) const { return !total(student); }
  Strings flags(const Student& student, Locale words = Locale::kEnglish) const;  // see flags.h
  std::string comments(const Student& student) const;
};

void rank_students(Gradebook& book);

// At most two decimals, and "" for none.
std::string format_mark(std::optional<double> mark, double most);

}  // namespace judge
