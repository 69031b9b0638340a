#pragma once

#include "sandbox/supervisor/party.h"
#include "sandbox/supervisor/reported_calls.h"
#include "sandbox/supervisor/stopwatch.h"

namespace judge::supervisor {

// A program that has just been started, and what is needed to watch it.
struct Watched {
  pid_t pid;
  const wire::Run& run;
  Stopwatch& stopwatch;  // started with it
  int input;
  int output;
  int errors;    // the reading end of its standard error
  Party* party;  // null outside a conversation
  int work_folder;
  bool poll_folder;
  bool may_start_processes;
  int judge;  // becomes readable when the judge cancels the run, or has gone
};

// Enforces the limits until the program ends, then ends everything that it started.
wire::Result watch(const Watched& program, ReportedCalls& reported);

}  // namespace judge::supervisor
