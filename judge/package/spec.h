#pragma once

#include "model/problem.h"

namespace judge {

// Decides which of a problem's files must exist.
enum class Purpose {
  kDescribe,    // none
  kJudge,       // tests with their answers, and the checker, interactor and graders
  kRegenerate,  // the programs that make the tests and the answers
  kVerify,      // everything
};

// Reads spec.yaml into a problem whose folders are set, and returns every fault found.
Diagnostics read_spec(const Path& spec, Purpose purpose, Problem& problem);

}  // namespace judge
