#pragma once

#include "classroom/marking.h"
#include "classroom/moodle.h"
#include "classroom/names.h"
#include "classroom/out_folder.h"

namespace judge {

struct GradeOrder {
  Path download;
  Path roster;           // may be empty
  Paths overrides;       // besides the one in the output folder
  std::string encoding;  // of lists and names that are not Unicode; if empty, it is assumed
  bool has_folder_for_each = false;  // at the top of the download, as in LemonLime
  ProblemNames names;
  std::optional<Instant> deadline;
  Paths starters;
  Paths earlier;       // downloads of other classes, to compare with
  std::string column;  // of the platform's gradebook
  bool shows_secrets = false;
  Path codemirror;  // its folder, for coloured source
  MarkingOptions marking;
};

struct MovedMark {
  std::string student;  // the label
  std::string name;
  std::string before;  // as in grades.csv; empty for no mark
  std::string after;
  bool is_new = false;
};

struct GradeOutcome {
  MarkingCounts counts;
  std::vector<MovedMark> moved;  // since the last run that finished
  PlatformFiles for_platform;    // in the order of uploading
};

// Fills in the book's files and students, short of their marks. Throws InputError.
void read_class(const GradeOrder& order, const Path& out, const Languages& languages,
                Gradebook& book);

// Marks them, and writes every result, but for the hints that take reruns.
GradeOutcome grade_class(const GradeOrder& order, Gradebook& book, OutFolder& out,
                         const Executor& executor, const Progress& progress);

// Adds those to the students' pages. If it is stopped, a later run goes on from there.
// Returns how many pages still lack theirs.
std::size_t add_hints(const GradeOrder& order, Gradebook& book, const GradeOutcome& outcome,
                      OutFolder& out, const Executor& executor, const Progress& progress);

// For the next run to compare with, once this one has said which marks moved.
void remember_totals(const Gradebook& book, const OutFolder& out);

}  // namespace judge
