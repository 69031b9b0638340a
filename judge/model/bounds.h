#pragma once

#include "base/text.h"

// What `verify` learns from a validator about how well the tests cover the constraints.
namespace judge {

struct UnreachedBound {
  enum class Side { kLower, kUpper, kFeature };  // the last is a case that testlib was told of

  Strings groups;  // whose tests were taken together
  std::string variable;
  Side side = Side::kLower;
  std::string value;  // empty if it varies, or the validator does not say
};

// A test that fits the constraints of an easier group, and is not in it.
struct OmittedTest {
  std::string test;
  Strings groups;
};

struct BoundsCoverage {
  Strings variables;  // whose bounds were checked
  Strings gaps;       // why others were not
  std::vector<UnreachedBound> unreached;
  std::vector<OmittedTest> omitted;
};

}  // namespace judge
