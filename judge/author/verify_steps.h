#pragma once

#include "author/verify.h"

namespace judge {

struct Examined;

// An InputError from a step is a fault in the problem, and stops only that step.
using Step = void (*)(const Examined&);

// How far a problem is held to this project's ways. Another judge's package keeps to its own.
struct Policy {
  std::vector<Step> reading_steps;
  std::vector<Step> judging_steps;
  bool tries_reference = true;      // first, as if it were labelled AC
  bool judges_every_test = true;    // even after a failure has settled a label
  bool has_only_solutions = true;   // else binaries and notes may lie among them
  bool demands_sound_tests = true;  // else a duplicate or a lax validator is only a warning
  std::string missing_validator_cure;
};

struct Examined {
  const Problem& problem;
  const Policy& policy;
  Cache& cache;
  const Executor& executor;
  const Progress& progress;
  Verification& found;

  std::vector<std::pair<const Group*, const Test*>> tests() const;
  Blob read(const Content& file) const;  // as programs see it

  // Asks about each test in parallel, and makes an error of each reply that is not empty.
  void ask_of_each_test(const std::function<std::string(const Group&, const Test&)>& fault_of,
                        Content Test::*file) const;
};

void verify_constants(const Examined& examined);
void verify_inputs(const Examined& examined);
void verify_numbers(const Examined& examined);
void verify_distinct(const Examined& examined);
void verify_given_inputs(const Examined& examined);
void verify_given_outputs(const Examined& examined);
void verify_checker(const Examined& examined);
void verify_statements(const Examined& examined);
void verify_samples(const Examined& examined);
void verify_all_are_labelled(const Examined& examined);
void verify_solutions(const Examined& examined);
void verify_groups_differ(const Examined& examined);
void verify_time_limit(const Examined& examined);

}  // namespace judge
