#pragma once

#include "base/blob.h"

namespace judge {

// The ordinary files of a zip, without litter. Throws InputError when the archive is damaged, is
// past the limits, or holds a link or a name that leads out of it.
FileSet read_zip(const Path& path);

}  // namespace judge
