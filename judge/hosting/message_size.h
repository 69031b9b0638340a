#pragma once

#include <string>

#include "base/limits.h"

namespace judge {

// For what people write to each other. Throws an InputError that calls it `what`.
void require_message_size(const std::string& text, const char* what = "text",
                          std::size_t most = limits::kClarificationCharacters);

}  // namespace judge
