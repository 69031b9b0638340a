#pragma once

#include "model/report.h"
#include "toolchain/program.h"

// How checkers and interactors are called, and what their replies mean.
namespace judge {

struct JuryTool {
  Program program;
  Protocol protocol = Protocol::kTestlib;
};

RunRequest checker_request(const JuryTool& checker, const Blob& input, const Blob& output,
                           const Blob& answer);

RunRequest interactor_request(const JuryTool& interactor, const Blob& input, const Blob& answer,
                              const Limits& problem_limits);

// What a testlib interactor wrote for the checker.
Blob interactor_output(const RunResult& run);

// Anything but a clear verdict within the protocol is JE. `role` is "checker" or "interactor".
Outcome read_reply(const JuryTool& tool, std::string_view role, const RunResult& run,
                   double test_points);

}  // namespace judge
