#include "hosting/message_size.h"

#include <fmt/format.h>

#include "base/error.h"
#include "base/text.h"

namespace judge {

void require_message_size(const std::string& text, const char* what, std::size_t most) {
  if (character_count(text) > most) {
    throw InputError(
        fmt::format("the {} is over the limit of {} characters; shorten it", what, most));
  }
}

}  // namespace judge
