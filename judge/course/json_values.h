#pragma once

#include "base/clock.h"
#include "report/json_values.h"

// A course's marks and times in JSON.
namespace judge {

json::value mark_or_null(std::optional<double> mark);
json::value local_time_or_null(const std::optional<Instant>& time);

}  // namespace judge
