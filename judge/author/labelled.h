#pragma once

#include "engine/workshop.h"

namespace judge {

// A labelled solution, ready to compile. Throws MissingToolchain if it is in a language that we
// lack.
Source load_labelled(const LabelledSolution& solution, const Problem& problem, Workshop& workshop);

}  // namespace judge
