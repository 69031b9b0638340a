#pragma once

#include "model/report.h"
#include "report/json_values.h"

namespace judge {

// Adds what is kept of a failed test to its object, with every cut told.
void add_evidence(const FailureDetails& details, json::object& test);

}  // namespace judge
