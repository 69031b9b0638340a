#include "site/guards.h"

#include <sodium.h>

#include "base/hash.h"
#include "http/address.h"

namespace judge {

bool is_known_host(const http::Request& request, const Strings& names) {
  const std::string host = http::host_of(request.header("host"));
  return host == "localhost" || http::is_numeric_host(host) || contains(names, host);
}

bool is_from_another_site(const http::Request& request) {
  const std::string origin = request.header("origin");
  const std::string site = request.header("sec-fetch-site");
  // The scheme may differ, behind a proxy that adds TLS.
  const bool is_own = origin.empty() || origin == "http://" + request.header("host") ||
                      origin == "https://" + request.header("host");
  return !is_own || (request.method != "GET" && (site == "cross-site" || site == "same-site"));
}

std::string csrf_token(const std::string& session) {
  return Hasher().add("csrf").add(session).hex();
}

bool has_csrf_token(const http::Request& request, const std::string& session) {
  const std::string offered = request.header("x-csrf-token");
  const std::string wanted = csrf_token(session);
  return offered.size() == wanted.size() &&
         sodium_memcmp(offered.data(), wanted.data(), wanted.size()) == 0;
}

void add_security_headers(http::Response& response) {
  response.headers.insert(
      {{"Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'"},
       {"X-Content-Type-Options", "nosniff"},
       {"X-Frame-Options", "DENY"},
       {"Cross-Origin-Resource-Policy", "same-origin"},
       {"Referrer-Policy", "same-origin"},
       {"Cache-Control", response.headers.contains("ETag") ? "private, no-cache" : "no-store"}});
}

}  // namespace judge
