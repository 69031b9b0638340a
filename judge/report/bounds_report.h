#pragma once

#include <boost/json/object.hpp>

#include "model/bounds.h"

namespace judge {

// One line on which bounds were checked, and why others were not. Empty if none was looked for.
std::string describe_coverage(const BoundsCoverage& coverage);

boost::json::object coverage_object(const BoundsCoverage& coverage);

}  // namespace judge
