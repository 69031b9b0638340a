#pragma once

#include <memory>

#include "base/files.h"
#include "http/server.h"

namespace judge {

// Takes what the browser extension Competitive Companion sends, and makes a problem of it in
// `folder`. `tell` gets each new problem's folder, or else why there is none.
std::unique_ptr<http::Service> make_companion(
    const Path& folder, std::function<void(const Path& made, const std::string& fault)> tell);

}  // namespace judge
