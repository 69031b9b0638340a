#pragma once

#include "base/blob.h"
#include "http/message.h"

namespace judge {

// The media type of a kind of file that pages use, else "".
std::string media_type(const Path& file);

// A file of pages/ or katex/ in the program's data folder. Throws a Refusal if there is none.
http::Response serve_page(const Path& data_folder, const std::string& front_page,
                          const Strings& path);

}  // namespace judge
