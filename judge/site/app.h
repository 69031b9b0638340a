#pragma once

#include "base/blob.h"
#include "http/server.h"

namespace judge {

class WebSite;

struct AppOptions {
  Path data_folder;    // with pages/ and katex/
  Strings host_names;  // that the server may be called by, in lower case
};

// Requests are answered on threads of its own.
std::unique_ptr<http::Service> make_app(std::unique_ptr<WebSite> site, AppOptions options);

}  // namespace judge
