#pragma once

#include "model/plan.h"
#include "model/report.h"
#include "task/task.h"

namespace judge {

// A program, or an output for each test.
using Work = std::variant<Source, Contents>;

// All that it takes to judge one submission. It names no file, student or row of a database.
struct Job {
  Task task;
  Work work;
  Selection selection;
  std::optional<std::string> trial_input;  // if given, it is run on this and on no test

  // These bear on no verdict.
  bool diagnoses = false;
  bool is_background = false;                       // no verdict is to wait for it
  std::map<std::size_t, TestResult> known_results;  // by position in the plan; not run again
};

// The languages that a machine must have: the submission's own, if it has one, and those of the
// task's programs, which a trial uses only if the interactor joins it.
Strings languages_needed(const Task& task, const std::string& language, bool is_trial);
Strings languages_needed(const Job& job);

// Both throw InputError if the files are not what the task takes.
Work load_work(const Path& path, const Task& task, const std::string& language = "");
Work load_work(const FileSet& files, const Task& task, const std::string& language = "");

}  // namespace judge
