#pragma once

#include "engine/progress.h"
#include "engine/workshop.h"
#include "model/changes.h"

namespace judge {

// Rebuilds the generated inputs, validates every input, and has the reference write every answer.
// If anything fails or is interrupted, no file has changed.
Changes regenerate(const Problem& problem, bool dry_run, Workshop& workshop,
                   const Progress& progress);

}  // namespace judge
