#pragma once

#include "engine/run_gate.h"
#include "task/task.h"
#include "toolchain/compiler.h"

namespace judge {

// This machine's means to compile and run, and how many runs may go at once.
struct Executor {
  Runner& runner;
  Compiler& compiler;
  RunGate& gate;
  Libraries libraries;
  std::function<std::string()> sandbox_name;
  int jobs = 1;

  Executor through(RunGate& other_gate, int other_jobs) const {
    return {runner, compiler, other_gate, libraries, sandbox_name, other_jobs};
  }

  Build build(const Source& submission) const {
    const auto pass = gate.together();
    return compiler.build(submission, Role::kSubmission);
  }

  // Throws InputError when it is missing or does not compile.
  Program build_tool(const Path& source, const Problem& problem) const {
    return compiler.build_or_throw(load_tool(source, problem, libraries), Role::kTool);
  }
};

}  // namespace judge
