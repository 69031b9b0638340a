#pragma once

#include "model/report.h"

namespace judge {

// An input on which a submission fails.
struct Counterexample {
  Blob input;
  std::optional<Blob> answer;  // absent in an interactive problem that has none
  TestResult result;
};

struct StressOutcome {
  CompileResult compile;
  std::uint64_t first_seed = 0;
  std::size_t runs = 0;  // of the search
  Duration search_time{};

  std::optional<Counterexample> smallest;
  std::uint64_t seed = 0;  // of the first input that failed
  std::uint64_t first_bytes = 0;
  bool ran_out_of_time = false;  // while shrinking
  Diagnostics warnings;

  Path input_file;
  Path answer_file;
  Path added;  // the new test's input
};

}  // namespace judge
