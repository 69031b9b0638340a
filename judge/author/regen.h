#pragma once

#include "engine/executor.h"
#include "model/changes.h"
#include "model/progress.h"
#include "package/library.h"

namespace judge {

struct RegenOptions {
  bool dry_run = false;
  bool reruns_all = false;  // even what cannot have changed since the last time
  bool validates = true;
  bool is_challenge = false;  // the solution is not the reference, and may fail kept answers' tests
};

// Keeps other judges from regenerating the problem until the result is closed, and completes the
// work of one that was killed.
Fd begin_regenerating(const ProblemLocation& location);

// Rebuilds the generated inputs, validates every input, and has the reference write every answer.
// If anything fails or is interrupted, no file has changed.
Changes regenerate(const Problem& problem, const RegenOptions& options, Cache& cache,
                   const Executor& executor, const Progress& progress);

// What the reference prints for one input; nothing where the answers are not its to write.
std::optional<Blob> reference_answer(const Problem& problem, const std::string& test,
                                     const Blob& input, const Executor& executor);

}  // namespace judge
