#include "site/fields.h"

#include <fmt/format.h>

#include <boost/json/parse.hpp>

#include "base/error.h"

namespace judge {

std::string RequestFields::parameter(const std::string& name) {
  return has_parameter(name) ? request_.parameter(name) : "";
}

bool RequestFields::has_parameter(const std::string& name) {
  used_parameters_.insert(name);
  return request_.query.contains(name);
}

std::optional<bool> RequestFields::switch_parameter(const std::string& name) {
  const std::string text = parameter(name);
  if (text == "true" || text == "false") return text == "true";
  used_parameters_.erase(name);
  return std::nullopt;
}

std::optional<Id> RequestFields::number_parameter(const std::string& name, Id least, Id most) {
  if (!has_parameter(name)) return std::nullopt;
  const std::string text = parameter(name);
  const Id number = parse_id(text);
  if ((number == 0 && text != "0") || number < least || number > most)
    throw InputError(fmt::format("'{}' must be a whole number from {} to {}", name, least, most));
  return number;
}

RequestFields& RequestFields::require_body() {
  body_ = parse_json_object(request_.body, "the request's body");
  return *this;
}

const json::object& RequestFields::body() {
  if (body_) return *body_;
  boost::system::error_code ignored;
  json::value parsed = json::parse(request_.body, ignored);
  return body_.emplace(parsed.is_object() ? std::move(parsed.get_object()) : json::object());
}

const json::value* RequestFields::find(const std::string& key) {
  used_keys_.insert(key);
  return body().if_contains(key);
}

std::string RequestFields::text(const std::string& key) {
  used_keys_.insert(key);
  return string_member(body(), key);
}

Id RequestFields::id(const std::string& key) {
  const std::string given = text(key);
  if (!given.empty() && parse_id(given) == 0)
    throw InputError(fmt::format("'{}' names nothing that you can see", key));
  return parse_id(given);
}

std::optional<bool> RequestFields::flag(const std::string& key) {
  return find(key) != nullptr ? std::optional(required_flag(key)) : std::nullopt;
}

bool RequestFields::required_flag(const std::string& key) {
  const json::value* value = find(key);
  if (value == nullptr || !value->is_bool())
    throw InputError(fmt::format("'{}' must be true or false", key));
  return value->get_bool();
}

std::optional<double> RequestFields::number(const std::string& key) {
  const json::value* value = find(key);
  if (value == nullptr || value->is_null()) return std::nullopt;
  if (!value->is_number()) throw InputError(fmt::format("'{}' must be a number", key));
  return value->to_number<double>();
}

void RequestFields::note_unused(const std::string& part) {
  unused_parts_.insert(part);
}

Strings RequestFields::warnings() {
  constexpr std::size_t kMost = 10;
  Strings found;
  std::size_t count = 0;
  const auto warn = [&](const char* kind, std::string_view name) {
    if (++count <= kMost)
      found.push_back(fmt::format("the {} '{}' is not used", kind, excerpt(name)));
  };
  for (const auto& [name, value] : request_.query) {
    if (!used_parameters_.contains(name)) warn("parameter", name);
  }
  for (const auto& member : body()) {
    if (!member.value().is_null() && !used_keys_.contains(member.key()))
      warn("field", member.key());
  }
  for (const std::string& name : unused_parts_) warn("field", name);
  if (count > kMost) found.push_back(fmt::format("nor are {} more", count - kMost));
  return found;
}

}  // namespace judge
