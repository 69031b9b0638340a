#pragma once

#include <set>

#include "classroom/results.h"
#include "engine/executor.h"
#include "model/progress.h"
#include "workers/fleet.h"

namespace judge {

struct MarkingOptions {
  bool diagnoses = true;
  bool starts_afresh = false;
  std::function<void(const std::string&)> warn;
  Fleet* fleet = nullptr;  // if it is not all judged here
};

struct MarkingCounts {
  std::size_t judged = 0;
  std::size_t reused = 0;
  std::set<std::string> undiagnosed;  // the keys of failures whose cause is still to be looked for
};

// Judges all the work that the store has no current result for, and of that only the tests that
// have changed. Throws InputError for a fault in a problem; a student's never stops the rest.
MarkingCounts mark_class(Gradebook& book, const ResultStore& store, const MarkingOptions& options,
                         const Executor& executor, const Progress& progress);

// Reruns those failures, and adds the hints to their stored results. No verdict or score changes.
// Returns the keys of those that could not be rerun.
std::set<std::string> diagnose_class(Gradebook& book, const std::set<std::string>& undiagnosed,
                                     const ResultStore& store, const MarkingOptions& options,
                                     const Executor& executor, const Progress& progress);

// Whether the student's files can still be read, and are the ones that were marked.
bool is_as_marked(const Gradebook& book, const Student& student);

// The text of the student's own files, or none if they are not text.
FileTexts read_work(const Mark& work, const Task& task);

}  // namespace judge
