#pragma once

#include "engine/workshop.h"

namespace judge {

// Writes the problem as a Kattis package of the format 2025-09: a new folder, or a .zip or .kpp.
// Throws InputError, having written nothing, for what that format cannot express.
void export_kattis(const Problem& problem, const Path& destination, const Workshop& workshop);

}  // namespace judge
