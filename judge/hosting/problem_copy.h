#pragma once

#include "package/library.h"
#include "task/task.h"

namespace judge {

// Makes problems/ID in the contest's folder: all that the problem uses, from wherever on this
// machine, and nothing else. Throws InputError unless the copy judges just as the original does.
void copy_problem(const ProblemLocation& from, const Problem& problem, const Libraries& libraries,
                  const Path& contest_folder, const std::string& id);

// Copies a contest's or a course's database, problems and `files`, which may be folders, even
// while it is served. A problem that is replaced meanwhile is copied as it was, or as it becomes.
void back_up_folder(const Path& folder, const Path& destination, const char* database_name,
                    const Strings& files);

}  // namespace judge
