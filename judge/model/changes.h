#pragma once

#include "base/error.h"
#include "base/text.h"

namespace judge {

// What regenerating did, or would do, to one problem's files. Names are like "easy/03.ans".
struct Changes {
  std::string problem;
  Strings created;
  Strings changed;
  Strings removed;
  std::size_t unchanged = 0;
  Diagnostics warnings;

  bool any() const { return !created.empty() || !changed.empty() || !removed.empty(); }
};

}  // namespace judge
