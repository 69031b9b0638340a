#pragma once

#include "site/route.h"

namespace judge {

Match find_contest_route(const http::Request& request, const std::string& contest);

}  // namespace judge
