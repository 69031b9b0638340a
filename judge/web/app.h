#pragma once

#include "site/app.h"

namespace judge {

class Contest;

std::unique_ptr<http::Service> make_app(Contest& contest, AppOptions options);

}  // namespace judge
