#pragma once

#include "sandbox/supervisor/allocations.h"

namespace judge::supervisor {

// A program that has just been started, and what is needed to watch it.
struct Watched {
  pid_t pid;
  const wire::Run& run;
  std::chrono::steady_clock::time_point started_at;
  int input;
  int output;
  int errors;            // the reading end of its standard error
  int interactor_clock;  // -1 outside a conversation
  int work_folder;
  bool poll_folder;
  int judge;  // becomes readable when the judge cancels the run, or has gone
};

// Enforces the limits until the program ends, then ends everything that it started.
wire::Result watch(const Watched& program, AllocationWatch& allocations);

}  // namespace judge::supervisor
