#pragma once

#include "contest/ledger.h"

namespace judge {

struct Exported {
  std::size_t teams = 0;
  std::size_t submissions = 0;
  Strings warnings;
};

// Writes the standings as the jury sees them, every source, and the event feed. The folder must be
// new or empty.
Exported export_contest(const Ledger& ledger, const Path& folder);

}  // namespace judge
