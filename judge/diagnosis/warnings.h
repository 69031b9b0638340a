#pragma once

#include "model/report.h"
#include "toolchain/source.h"

namespace judge {

// Those of a compiler's warnings that are nearly always a fault, and not a matter of style.
std::vector<Hint> warning_hints(std::string_view log, const Source& source);

}  // namespace judge
