#include "report/stored.h"

#include "report/json_values.h"

namespace judge {
namespace {

// Each type lists its fields once, for both directions.
template <typename T, typename Visit>
void fields(T& value, Visit field) {
  using Plain = std::remove_const_t<T>;
  if constexpr (std::is_same_v<Plain, Hint>) {
    field("message", value.message);
    field("line", value.line);
    field("file", value.file);
    field("code", value.code);
    field("test", value.test);
    field("discreet", value.discreet);
  } else if constexpr (std::is_same_v<Plain, DiffRow>) {
    field("line", value.line);
    field("expected", value.expected);
    field("output", value.output);
    field("differs", value.differs);
  } else if constexpr (std::is_same_v<Plain, Preview>) {
    field("text", value.text);
    field("cut", value.is_cut);
  } else if constexpr (std::is_same_v<Plain, FailureDetails>) {
    field("input", value.input);
    field("expected", value.expected_line);
    field("output", value.output_line);
    field("rows", value.rows);
    field("errors", value.errors);
  } else if constexpr (std::is_same_v<Plain, TestResult>) {
    field("name", value.name);
    field("verdict", value.outcome.verdict);
    field("message", value.outcome.message);
    field("credit", value.outcome.partial_credit);
    field("cpu_us", value.cpu_time);
    field("wall_us", value.wall_time);
    field("memory", value.memory_bytes);
    field("hints", value.hints);
    field("details", value.details);
    field("score", value.score);
    field("max_score", value.max_score);
  } else if constexpr (std::is_same_v<Plain, GroupResult>) {
    field("name", value.name);
    field("verdict", value.verdict);
    field("score", value.score);
    field("max_score", value.max_score);
    field("public", value.is_public);
    field("tests", value.tests);
  } else {
    field("problem", value.problem);
    field("source", value.source);
    field("language", value.language);
    field("sandbox", value.sandbox);
    field("time_limit_us", value.limits.time);
    field("memory_limit", value.limits.memory_bytes);
    field("output_limit", value.limits.output_bytes);
    field("time_factor", value.time_factor);
    field("partial", value.is_partial);
    field("verdict", value.verdict);
    field("score", value.score);
    field("max_score", value.max_score);
    field("compiled", value.compile.ok);
    field("log", value.compile.log);
    field("groups", value.groups);
    field("hints", value.hints);
  }
}

template <typename T>
concept Optional = requires(T value) { value.has_value(); };
template <typename T>
concept List = requires(T value) { value.emplace_back(); };

template <typename T>
json::value encode(const T& value) {
  if constexpr (std::is_arithmetic_v<T>) {
    return value;
  } else if constexpr (std::is_same_v<T, std::string>) {
    return json_text(value);
  } else if constexpr (std::is_same_v<T, Verdict>) {
    return json_text(verdict_code(value));
  } else if constexpr (std::is_same_v<T, Duration>) {
    return value.count();
  } else if constexpr (Optional<T>) {
    return value ? encode(*value) : nullptr;
  } else if constexpr (List<T>) {
    return array_of(value, encode<typename T::value_type>);
  } else {
    json::object object;
    fields(value, [&](const char* key, const auto& member) {
      json::value encoded = encode(member);
      const bool is_empty = encoded.is_null() || (encoded.is_array() && encoded.as_array().empty());
      if (!is_empty) object[key] = std::move(encoded);
    });
    return object;
  }
}

template <typename T>
void decode(const json::value& stored, T& value) {
  if constexpr (std::is_same_v<T, bool>) {
    value = stored.as_bool();
  } else if constexpr (std::is_arithmetic_v<T>) {
    value = stored.to_number<T>();
  } else if constexpr (std::is_same_v<T, std::string>) {
    value = stored.as_string();
  } else if constexpr (std::is_same_v<T, Verdict>) {
    value = parse_verdict(stored.as_string()).value();
  } else if constexpr (std::is_same_v<T, Duration>) {
    value = Duration(stored.as_int64());
  } else if constexpr (Optional<T>) {
    decode(stored, value.emplace());
  } else if constexpr (List<T>) {
    for (const json::value& item : stored.as_array()) decode(item, value.emplace_back());
  } else {
    fields(value, [&](const char* key, auto& member) {
      if (const json::value* found = stored.as_object().if_contains(key)) decode(*found, member);
    });
  }
}

}  // namespace

std::string store_report(const Report& report) {
  return to_json(encode(report));
}

Report restore_report(std::string_view stored) try {
  Report report;
  decode(parse_json_object(stored, "it"), report);
  return report;
} catch (const std::exception& error) {
  throw InputError(std::string("a stored result is damaged: ") + error.what());
}

}  // namespace judge
