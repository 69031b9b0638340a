#pragma once

#include "engine/workshop.h"
#include "model/report.h"

namespace judge {

// One run of a solution on its author's own input.
struct Trial {
  CompileResult compile;
  std::optional<Outcome> failure;  // absent when the program ended well
  Duration cpu_time{};
  std::uint64_t memory_bytes = 0;
  Preview output;
  std::string errors;
};

// Under the problem's limits, but with none of its tests, and without its checker or interactor.
Trial run_trial(const Problem& problem, const Source& source, const Blob& input,
                Workshop& workshop);

}  // namespace judge
