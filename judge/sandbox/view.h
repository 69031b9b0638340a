#pragma once

#include "base/files.h"
#include "sandbox/wire.h"

namespace judge {

// Decides which of this machine's files a jail shows: the system's programs and libraries and the
// `readable` paths or globs, less any `hidden` folder that lies inside them.
void plan_view(const wire::Strings& readable, const Paths& hidden, wire::Setup& setup);

}  // namespace judge
