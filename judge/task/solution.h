#pragma once

#include "task/task.h"

// A solution as its task wants it: with its grader and flags, and with or without ONLINE_JUDGE. It
// points into the Task. With no `language`, that goes by the extension. These throw InputError.
namespace judge {

Source load_solution(const Path& path, const Task& task, const std::string& language = "");
Source load_solution(const FileSet& files, const Task& task, const std::string& language = "");

// One of the setter's, which may use the files beside it.
Source load_setters_solution(const Path& path, const Problem& problem, const Task& task,
                             const Libraries& libraries, const std::string& language = "",
                             const std::string& entry = "");

// Puts in the problem's constants, if a source that the user named is one of the setter's.
void fill_if_setters(const Problem& problem, Source& source);

}  // namespace judge
