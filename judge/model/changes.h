#pragma once

#include "base/error.h"
#include "base/text.h"
#include "model/report.h"

namespace judge {

struct ChangedAnswer {
  std::string file;
  std::string message;
  FailureDetails difference;  // with the old answer as the one expected
};

// What regenerating did, or would do, to one problem's files. Names are like "easy/03.ans".
struct Changes {
  std::string problem;
  Strings created;
  Strings changed;
  Strings removed;
  std::size_t unchanged = 0;
  Strings kept;  // of those, the answers that are better than the solution's outputs
  std::vector<ChangedAnswer> answers;  // the first few of the changed ones
  Diagnostics warnings;

  bool any() const { return !created.empty() || !changed.empty() || !removed.empty(); }
};

}  // namespace judge
