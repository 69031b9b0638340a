#pragma once

#include "sandbox/jail.h"

namespace judge {

struct Speaker {
  Jail& jail;
  const RunRequest& request;
};

// Runner::converse, given the two jails.
Conversation hold_conversation(const Speaker& program, const Speaker& interactor,
                               const std::function<bool(const RunResult&)>& lets_program_finish);

}  // namespace judge
