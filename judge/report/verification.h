#pragma once

#include "model/verification.h"
#include "report/style.h"

namespace judge {

std::string conclusion_of(const Verification& found);   // "NOT verified, 2 errors"
std::string trial_summary(const SolutionTrial& trial);  // "WA, not TLE"

// The solutions-by-tests matrix, what is wrong, and a last line that sums up.
std::string format_verification(const Verification& found, const Style& style, std::size_t columns);

std::string verifications_json(const std::vector<Verification>& all);
std::string verifications_page(const std::vector<Verification>& all);

}  // namespace judge
