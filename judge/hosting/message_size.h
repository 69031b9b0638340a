#pragma once

#include <string>

namespace judge {

// For what people write to each other. Throws an InputError that calls it `what`.
void require_message_size(const std::string& text, const char* what = "text");

}  // namespace judge
