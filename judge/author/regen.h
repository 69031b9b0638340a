#pragma once

#include "engine/progress.h"
#include "engine/workshop.h"
#include "model/changes.h"

namespace judge {

struct RegenOptions {
  bool dry_run = false;
  Path rescue_folder;  // for copies of generated inputs that someone has edited
};

// Rebuilds the generated inputs, validates every input, and has the reference write every answer.
// If anything fails or is interrupted, no file has changed.
Changes regenerate(const Problem& problem, const RegenOptions& options, Workshop& workshop,
                   const Progress& progress);

}  // namespace judge
