#pragma once

#include "http/message.h"

namespace judge::http {

// The status line and the headers, through the blank line.
std::string format_head(const Response& response, bool keeps_alive, bool is_chunked);

}  // namespace judge::http
