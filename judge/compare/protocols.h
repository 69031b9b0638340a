#pragma once

#include "model/report.h"
#include "toolchain/program.h"

// How checkers and interactors are called, and what their replies mean.
namespace judge {

struct JuryTool {
  Program program;
  Protocol protocol = Protocol::kTestlib;
  Strings arguments;
  ScoreScale scale = ScoreScale::kUsual;
  std::optional<Strings> call;
};

RunRequest checker_request(const JuryTool& checker, const Blob& input, const Blob& output,
                           const Blob& answer, double test_points);

RunRequest interactor_request(const JuryTool& interactor, const Blob& input, const Blob& answer,
                              const Limits& problem_limits);

// In a problem of several passes, a Kattis program keeps its feedback folder from one to the next,
// and asks for another by leaving that pass's input there.
inline constexpr const char* kNextPassFile = "feedback/nextpass.in";

// What a testlib interactor wrote for the checker.
Blob interactor_output(const RunResult& run);

// Anything but a clear verdict within the protocol is JE. `role` is "checker" or "interactor".
Outcome read_reply(const JuryTool& tool, std::string_view role, const RunResult& run,
                   double test_points);

}  // namespace judge
