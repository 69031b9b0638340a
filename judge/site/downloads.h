#pragma once

#include "base/content.h"
#include "http/message.h"

// Replies that a browser saves. They are sent in constant memory, and hold no file of their own
// open, since each connection may have only its socket.
namespace judge {

http::Response file_download(const NamedContent& file);  // under the last part of its name
http::Response zip_download(const std::string& name, NamedContents files);

// The headers alone, for a body that is already in memory.
http::Response saved_as(const std::string& name);

}  // namespace judge
