#pragma once

#include "hosting/people.h"
#include "hosting/problem_set.h"
#include "report/json_values.h"

// The parts of replies that contests and courses share.
namespace judge {

json::value id_or_null(Id id);
json::value text_or_null(const std::string& text);
json::value time_or_null(const std::optional<Instant>& time);

json::object language_object(const Language& language);
json::object offered_object(const OfferedProblem& entry);

}  // namespace judge
