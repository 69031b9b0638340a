#include "site/values.h"

namespace judge {

json::value id_or_null(Id id) {
  return text_or_null(id != 0 ? std::to_string(id) : "");
}

json::value text_or_null(const std::string& text) {
  return text.empty() ? nullptr : json_text(text);
}

json::value time_or_null(const std::optional<Instant>& time) {
  return time ? json::value(format_utc(*time)) : nullptr;
}

json::object language_object(const Language& language) {
  const auto without_dot = [](const std::string& extension) {
    return json_text(extension.substr(1));
  };
  return {{"id", language.id},
          {"name", json_text(language.name)},
          {"extensions", array_of(language.extensions, without_dot)},
          {"entry_point_required", false},
          {"colouring", array_of(language.colouring, json_text)}};
}

json::object offered_object(const OfferedProblem& entry) {
  const Limits& limits = entry.problem->limits();
  json::object translations;
  if (!entry.chinese_title.empty()) translations["zh"] = json_text(entry.chinese_title);
  return {{"id", entry.id},
          {"name", json_text(entry.title)},
          {"test_data_count", entry.tests},
          {"time_limit", static_cast<double>(std::chrono::round<Span>(limits.time).count()) / 1000},
          {"memory_limit", static_cast<double>(limits.memory_bytes) / kMiB},
          {"output_only", entry.problem->facts().takes_outputs},
          {"translations", std::move(translations)}};
}

}  // namespace judge
