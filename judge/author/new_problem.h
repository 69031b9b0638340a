#pragma once

#include "package/library.h"

namespace judge {

const Strings& problem_kinds();

// Writes a problem from `templates`, whose folder "standard" the kind's own adds to and replaces.
// `finish` gets it before it is put in its place: in the library if there is one, else here.
// Returns its folder. Throws InputError, and leaves nothing, if anything is in the way.
Path create_problem(const Path& name, const std::string& kind, const Path& templates,
                    const Path& library, const std::function<void(const Path&)>& finish);

}  // namespace judge
