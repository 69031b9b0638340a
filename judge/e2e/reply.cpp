#include "e2e/reply.h"

#include <fmt/format.h>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <ostream>

namespace judge::e2e {
namespace {

void flatten(const boost::json::value& value, const std::string& path,
             std::map<std::string, std::string>& values) {
  const std::string prefix = path.empty() ? "" : path + '/';
  if (const auto* object = value.if_object()) {
    for (const auto& member : *object) {
      flatten(member.value(), prefix + std::string(member.key()), values);
    }
  } else if (const auto* array = value.if_array()) {
    values[path] = std::to_string(array->size());
    for (std::size_t i = 0; i < array->size(); ++i) {
      flatten((*array)[i], prefix + std::to_string(i), values);
    }
  } else if (value.is_string()) {
    values[path] = value.get_string();
  } else {
    values[path] =
        value.is_double() ? fmt::format("{:.12g}", value.get_double()) : serialize(value);
  }
}

}  // namespace

std::map<std::string, std::string> flatten_json(const std::string& text) {
  std::map<std::string, std::string> values;
  boost::system::error_code error;
  const boost::json::value value = boost::json::parse(text, error);
  if (!error && value.is_object()) flatten(value, "", values);
  return values;
}

std::string Reply::operator[](const std::string& path) const {
  const auto found = json.find(path);
  return found != json.end() ? found->second : fmt::format("(no {} in: {}{})", path, out, err);
}

Strings Reply::each(const std::string& array, const std::string& key) const {
  Strings values;
  for (int i = 0; i < number(array); ++i) {
    values.push_back((*this)[fmt::format("{}/{}{}{}", array, i, key.empty() ? "" : "/", key)]);
  }
  return values;
}

std::ostream& operator<<(std::ostream& stream, const Reply& reply) {
  return stream << "exit " << reply.exit << '\n'
                << reply.out.substr(0, 3000) << reply.err.substr(0, 3000);
}

}  // namespace judge::e2e
