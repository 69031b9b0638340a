#pragma once

#include "course/importing.h"

namespace judge {

// One student's part of a download.
struct OwnedFiles {
  Strings labels;
  std::vector<const DownloadedFile*> files;
};

// Matches the book's students, who are the download's, to the course's. Returns the files by team,
// and adds to the plan those who are nobody in the course. Throws InputError for a bad choice.
ById<OwnedFiles> match_owners(const CourseRecords& records, const ImportOrder& order,
                              Gradebook& book, ImportPlan& plan);

}  // namespace judge
