#pragma once

#include "engine/jury.h"
#include "model/problem.h"

namespace judge {

// How the output of the solution that regenerates stands against an answer that is kept.
struct Challenge {
  enum class Result {
    kEqual,
    kBetter,
    kWorse,
    kOutputIsInvalid,
    kAnswerIsInvalid,
    kDisagreement,  // each is rejected beside the other, so neither is known to be the better
  };

  Result result = Result::kEqual;
  std::string reason;  // what the checker or the comparer said, for the last three
};

// `test` has the kept answer.
Challenge challenge_answer(const Jury& jury, TestCase test, const Blob& output);

// Whether it is an optimisation problem, and does not merely keep samples that were written by
// hand.
bool has_best_known_answers(const Problem& problem);

}  // namespace judge
