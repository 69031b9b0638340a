#include "report/json_values.h"

#include <fmt/format.h>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

namespace judge {
namespace {

constexpr int kFormat = 1;

// Boost.JSON would write 95 as 9.5E1, which people and shell scripts read badly.
void write(const json::value& value, std::string& out) {
  const char* separator = "";
  if (const json::object* object = value.if_object()) {
    out += '{';
    for (const auto& [key, member] : *object) {
      out.append(std::exchange(separator, ", ")).append(json::serialize(key)).append(": ");
      write(member, out);
    }
    out += '}';
  } else if (const json::array* array = value.if_array()) {
    out += '[';
    for (const json::value& item : *array) write(item, out.append(std::exchange(separator, ", ")));
    out += ']';
  } else {
    out += value.is_double() ? fmt::format("{}", value.get_double()) : json::serialize(value);
  }
}

}  // namespace

json::value json_text(std::string_view bytes) {
  return json::string(valid_utf8(bytes));
}

json::object test_object(const TestResult& test) {
  json::object object = {{"name", json_text(test.name)},
                         {"verdict", verdict_code(test.outcome.verdict)},
                         {"cpu_ms", to_milliseconds(test.cpu_time)},
                         {"wall_ms", to_milliseconds(test.wall_time)},
                         {"memory_kib", test.memory_bytes / kKiB},
                         {"message", json_text(test.outcome.message)}};
  if (test.outcome.beats_answer) object["beats_answer"] = true;
  if (test.details && test.details->conversation) {
    object["conversation"] = json_text(test.details->conversation->text);
    object["conversation_cut"] = test.details->conversation->is_cut;
  }
  return object;
}

json::object group_object(const GroupResult& group) {
  json::object object = {{"name", json_text(group.name)},
                         {"verdict", verdict_code(group.verdict)},
                         {"score", group.score},
                         {"max_score", group.max_score}};
  if (!group.is_subtask) object["subtask"] = false;
  if (!group.includes.empty()) object["includes"] = array_of(group.includes, json_text);
  return object;
}

json::object hint_object(const Hint& hint) {
  json::object arguments;
  for (const auto& [name, value] : hint.arguments) arguments[name] = json_text(value);
  return {{"message", json_text(hint.message)},
          {"key", hint.key.empty() ? nullptr : json_text(hint.key)},
          {"arguments", std::move(arguments)},
          {"line", hint.line > 0 ? json::value(hint.line) : nullptr},
          {"file", hint.line > 0 ? json_text(hint.file) : nullptr},
          {"code", hint.line > 0 ? json_text(hint.code) : nullptr},
          {"test", hint.test.empty() ? nullptr : json_text(hint.test)}};
}

std::string to_json(const json::value& value) {
  std::string out;
  write(value, out);
  return out;
}

std::string json_document(json::object members) {
  json::object whole = {{"format", kFormat}};
  for (auto& member : members) whole[member.key()] = std::move(member.value());
  return to_json(std::move(whole)) + '\n';
}

json::object parse_json_object(std::string_view text, std::string_view what) {
  boost::system::error_code error;
  json::value value = json::parse(text, error);
  if (error || !value.is_object()) {
    throw InputError(fmt::format("{} is not a JSON object in UTF-8{}", what,
                                 error ? " (" + error.message() + ')' : ""));
  }
  return std::move(value.get_object());
}

std::string string_member(const json::object& object, std::string_view key) {
  const json::value* member = object.if_contains(key);
  if (member == nullptr || member->is_null()) return "";
  if (!member->is_string()) throw InputError(fmt::format("'{}' must be a string", key));
  return std::string(member->get_string());
}

}  // namespace judge
