#pragma once

#include "model/problem.h"
#include "model/report.h"

namespace judge {

// `kept` is the name of a test or of a group, or a glob.
bool covers_test(const std::string& kept, const std::string& test);

// Whether the spec's 'keep_answers' covers a test of that name, which need not exist yet.
bool keeps_answer(const Problem& problem, const std::string& test);

// Such as "beats the best known answer of large/03"; "" if the report beats none.
std::string beaten_answers(const Report& report);

}  // namespace judge
