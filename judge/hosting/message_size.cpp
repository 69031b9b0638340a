#include "hosting/message_size.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"

namespace judge {

void require_message_size(const std::string& text, const char* what) {
  if (character_count(text) > limits::kClarificationCharacters) {
    throw InputError(fmt::format("the {} is over the limit of {} characters; shorten it", what,
                                 limits::kClarificationCharacters));
  }
}

}  // namespace judge
