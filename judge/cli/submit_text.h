#pragma once

#include "model/verdict.h"
#include "report/json_values.h"

// What judge submit makes of a judged submission's details.
namespace judge {

// The verdict. While that is withheld, the first that is not AC among the samples', or else AC.
Verdict known_verdict(const json::object& details);

// `shown_when` completes "The result is shown", for one that is withheld.
std::string describe_details(const json::object& details, const std::string& source,
                             const std::string& shown_when = "after the end");

// For a course: what a hand-in did to the student's `work`, and what is left of the assignment.
std::string describe_work(const json::object& receipt, const json::object& assignment,
                          const std::string& time_zone);

std::string describe_lateness(const json::object& receipt);  // such as ", 2 h 5 min late"

}  // namespace judge
