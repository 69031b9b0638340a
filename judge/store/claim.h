#pragma once

#include <string_view>

#include "base/files.h"

namespace judge {

// Keeps a folder for one `judge COMMAND` until the descriptor closes. Throws InputError if another
// has it. A file system without locks lets both go on.
Fd claim_folder(const Path& folder, std::string_view command);

}  // namespace judge
