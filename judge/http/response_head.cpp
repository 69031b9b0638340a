#include "http/response_head.h"

#include <fmt/format.h>

#include <boost/beast/http/status.hpp>

namespace judge::http {

std::string format_head(const Response& response, bool keeps_alive, bool is_chunked) {
  std::string head = fmt::format(
      "HTTP/1.1 {} {}\r\n", response.status,
      std::string_view(obsolete_reason(boost::beast::http::int_to_status(response.status))));
  const auto add = [&](std::string_view name, std::string value) {
    std::erase_if(value, [](char c) { return c == '\r' || c == '\n'; });
    head += fmt::format("{}: {}\r\n", name, value);
  };
  for (const auto& [name, value] : response.headers) add(name, value);
  if (!response.content_type.empty()) add("Content-Type", response.content_type);
  if (is_chunked) add("Transfer-Encoding", "chunked");
  if (!response.stream && response.status != 204 && response.status != 304) {
    add("Content-Length", std::to_string(response.body.size()));
  }
  add("Connection", keeps_alive ? "keep-alive" : "close");
  return head + "\r\n";
}

}  // namespace judge::http
