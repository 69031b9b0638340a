#include "site/repeats.h"

#include <fmt/format.h>

namespace judge {
namespace {

std::string pack(const http::Response& response) {
  json::object headers;
  for (const auto& [name, value] : response.headers) headers[name] = value;
  return to_json({{"status", response.status},
                  {"type", response.content_type},
                  {"body", response.body},
                  {"headers", std::move(headers)}});
}

http::Response unpack(const std::string& text) {
  const json::object packed = parse_json_object(text, "a kept reply");
  http::Response response{packed.at("status").to_number<int>(), string_member(packed, "type"),
                          string_member(packed, "body")};
  for (const auto& header : packed.at("headers").as_object())
    response.headers[header.key()] = header.value().as_string();
  return response;
}

}  // namespace

http::Response answer_once(SharedCall call,
                           const std::function<http::Response(const SharedCall&)>& answer) {
  const std::string key = call.request.header("idempotency-key");
  // Logging in and out set cookies, and make nothing.
  const bool is_about_event = call.request.path.size() > 2;
  if (key.empty() || call.request.method != "POST" || !is_about_event) return answer(call);
  if (key.size() > limits::kRequestKeyBytes) {
    throw InputError(fmt::format("the Idempotency-Key is over the limit of {} bytes; shorten it",
                                 limits::kRequestKeyBytes));
  }
  // Without the contest's id, which may be changed between two starts.
  const auto base = std::ranges::count(call.web_site.base(), '/');
  const std::string path =
      join(Strings(call.request.path.begin() + base, call.request.path.end()), "/");
  return unpack(call.host.receipts().answer_once(
      call.viewer.account, key, path, [&](const RequestKey& request, std::optional<Id> made) {
        call.key = request;
        call.made = made;
        return pack(answer(call));
      }));
}

}  // namespace judge
