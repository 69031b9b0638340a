#pragma once

#include <boost/json/object.hpp>

#include "hosting/judges.h"

// The parts that the queue's reply and the workers' share.
namespace judge {

double seconds_since(Instant time);
boost::json::object job_object(const Ticket& job, const Fleet::Survey& survey);
boost::json::object warning_object(const WorkerWarning& warning);

}  // namespace judge
