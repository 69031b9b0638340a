#pragma once

#include "model/report.h"
#include "toolchain/source.h"

namespace judge {

// Puts the first complaint of AddressSanitizer, UBSan or libstdc++ in plain words, at the
// student's own line.
std::optional<Hint> sanitizer_hint(std::string_view errors, const Source& source);

}  // namespace judge
