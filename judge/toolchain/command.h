#pragma once

#include "toolchain/installation.h"
#include "toolchain/source.h"

namespace judge {

// Fills in a language's command for one source. A word that is just a list's placeholder, such as
// {flags}, becomes one word for each item. No shell is involved.
Strings expand_command(const Strings& pattern, const Source& source,
                       const Installation& installation, bool with_precompiled_header = false);

}  // namespace judge
