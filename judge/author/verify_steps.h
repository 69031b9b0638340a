#pragma once

#include "author/verify.h"

namespace judge {

// The steps of a verification. An InputError from one is a fault in the problem, and stops only it.
struct Examined {
  const Problem& problem;
  Workshop& workshop;
  const Progress& progress;
  Verification& found;

  std::vector<std::pair<const Group*, const Test*>> tests() const;
  Blob read(const Path& file) const;  // as programs see it

  // Asks about each test in parallel, and makes an error of each reply that is not empty.
  void ask_of_each_test(const std::function<std::string(const Group&, const Test&)>& fault_of,
                        Path Test::*file) const;
};

void verify_inputs(const Examined& examined);
void verify_distinct(const Examined& examined);
void verify_checker(const Examined& examined);
void verify_statements(const Examined& examined);
void verify_solutions(const Examined& examined);
void verify_time_limit(const Examined& examined);

}  // namespace judge
