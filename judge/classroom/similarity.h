#pragma once

#include "classroom/fingerprints.h"

namespace judge {

struct Likeness {
  std::size_t first = 0;
  std::size_t second = 0;
  double similarity = 0;  // from 0 to 1
};

struct Similarities {
  std::vector<Likeness> pairs;  // those worth a look, most similar first
  Hashes discounted;            // the starter code's, and those that most of the class has
};

// Compares the solutions to one problem, in time that grows with their number and not its square.
Similarities find_similar(std::vector<Hashes> solutions, const Hashes& starter);

}  // namespace judge
