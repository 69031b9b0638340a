#pragma once

#include "model/problem.h"
#include "model/report.h"

namespace judge {

// Why the report does not bear the label out, or "".
std::string unmet_label(const LabelledSolution& solution, const Report& report);

// Each way in which it misses its labels by group, or its score. `unhindered` is its report when
// no group waits for those that it needs.
Strings unmet_by_group(const LabelledSolution& solution, const Report& report,
                       const Report& unhindered);

std::string describe_score(const ScoreRange& range);         // "30", or "30 to 50"
std::string codes_of(const std::vector<Verdict>& verdicts);  // "WA or TLE"

// A glob with * and {a,b}, which matches a path or a folder above it.
bool matches_path(const std::string& glob, const std::string& path);

}  // namespace judge
