#pragma once

#include "hosting/rejudging.h"
#include "site/call.h"

namespace judge {

// The state of the judging. Of the submissions with a JE, it lists those that are `shown`.
json::object queue_object(const SharedCall& call,
                          const std::function<bool(const Submission&)>& shown);

json::array outdated_objects(const OutdatedSubmissions& outdated);

}  // namespace judge
