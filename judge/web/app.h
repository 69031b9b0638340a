#pragma once

#include "base/blob.h"
#include "http/server.h"

namespace judge {

class Contest;

struct AppOptions {
  Path data_folder;    // with pages/ and katex/
  Strings host_names;  // that the server may be called by, in lower case
};

// The contest as a web site. Requests are answered on threads of its own.
std::unique_ptr<http::Service> make_app(Contest& contest, AppOptions options);

}  // namespace judge
