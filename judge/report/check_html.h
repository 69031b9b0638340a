#pragma once

#include "base/blob.h"
#include "model/report.h"

namespace judge {

// One check as part of a page: verdict, hints, failures, charts, tests, and the marked source.
std::string check_section(const Report& report, const FileTexts& sources);

std::string check_page(const Report& report, const FileTexts& sources);

}  // namespace judge
