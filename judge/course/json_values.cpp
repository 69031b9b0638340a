#include "course/json_values.h"

#include "hosting/submissions.h"

namespace judge {

json::value mark_or_null(std::optional<double> mark) {
  return mark ? json::value(rounded(*mark)) : nullptr;
}

json::value local_time_or_null(const std::optional<Instant>& time) {
  return time ? json::value(format_local(*time)) : nullptr;
}

}  // namespace judge
