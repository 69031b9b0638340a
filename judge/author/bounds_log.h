#pragma once

#include <array>
#include <map>

#include "toolchain/source.h"

// A validator on judgekit.h or testlib can write down which of its bounds an input reaches. Both
// use the form of testlib's --testOverviewLogFileName.
namespace judge {

inline constexpr const char* kBoundsLogVariable = "JUDGEKIT_BOUNDS_LOG";  // names the file

// Has testlib heed that variable, as judgekit.h does. Its own option is not used, since a validator
// may count its arguments, refuse unknown ones, or never pass them to testlib.
Source with_bounds_log(Source validator);

struct BoundsLog {
  struct Bound {
    bool is_reached = false;
    std::string value;  // empty if it varies, or is not known
  };

  std::map<std::string, std::array<Bound, 2>> variables;  // the lower, and the upper
  std::map<std::string, bool> features;                   // whether each was met

  void add(const BoundsLog& other);
};

BoundsLog parse_bounds_log(std::string_view text);  // passes over lines of other kinds

}  // namespace judge
