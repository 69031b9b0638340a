#pragma once

#include "http/message.h"

// What keeps other sites, open in the same browser, away from this one.
namespace judge {

// Against DNS rebinding, which needs a name: any address in numbers is safe.
bool is_known_host(const http::Request& request, const Strings& names);

bool is_from_another_site(const http::Request& request);

std::string csrf_token(const std::string& session);
bool has_csrf_token(const http::Request& request, const std::string& session);

void add_security_headers(http::Response& response);

}  // namespace judge
