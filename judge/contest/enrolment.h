#pragma once

#include "hosting/accounts.h"

// The list of teams.
namespace judge {

// A number of teams, or the path of a CSV. Throws one InputError with every fault.
std::vector<Applicant> read_applicants(const std::string& count_or_file, Diagnostics& warnings);

}  // namespace judge
