#include "author/kept_answer.h"

#include "author/input_survey.h"
#include "engine/evaluate.h"

namespace judge {

Challenge challenge_answer(const Jury& jury, TestCase test, const Blob& output) {
  using enum Challenge::Result;
  const Blob kept = test.answer;
  test.keeps_answer = true;
  const auto judged = [&](const Blob& given, const Blob& answer) {
    test.answer = answer;
    return judge_file(jury, test, given).outcome;
  };
  if (const Outcome own = judged(kept, kept); own.verdict != Verdict::kAC)
    return {kAnswerIsInvalid, own.message};
  const Outcome outcome = judged(output, kept);
  if (outcome.verdict == Verdict::kAC) return {outcome.beats_answer ? kBetter : kEqual};
  if (judged(kept, output).beats_answer) return {kWorse};
  const Outcome own = judged(output, output);
  return own.verdict == Verdict::kAC ? Challenge{kDisagreement, outcome.message}
                                     : Challenge{kOutputIsInvalid, own.message};
}

bool has_best_known_answers(const Problem& problem) {
  if (problem.facts().checker == nullptr || !problem.kept_answers) return false;
  const Points points(problem);
  return problem.kept_answers == Strings{"*"} ||
         std::ranges::any_of(problem.all_groups(), [&](const Group* group) {
           return !is_samples(*group, points) &&
                  std::ranges::any_of(group->tests, &Test::keeps_answer);
         });
}

}  // namespace judge
