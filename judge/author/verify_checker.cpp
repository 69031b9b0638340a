#include <fmt/format.h>

#include "author/verify_steps.h"
#include "compare/comparer.h"
#include "engine/evaluate.h"
#include "model/points.h"

namespace judge {
namespace {

constexpr std::size_t kTestsGivenJunk = 10;

using JudgeOutput = std::function<Outcome(const Group&, const Test&, const Blob&)>;

void try_junk(const Examined& examined, const JudgeOutput& judge_output) {
  const Problem& problem = examined.problem;
  for (const auto& [what, output] :
       {std::pair("an empty output", ""), {"junk", "@junk@ -x-\n\x01 ?\n"}}) {
    std::size_t tried = 0;
    for (const auto& [group, test] : examined.tests()) {
      const bool may_be_empty = !compare_output({}, test->answer.open(), {});
      if (may_be_empty && *output == '\0') continue;
      if (++tried > kTestsGivenJunk) break;
      const Outcome outcome = judge_output(*group, *test, Blob::of(output));
      if (outcome.verdict == Verdict::kWA) continue;
      examined.found.error(
          {problem.facts().checker->source, 0,
           outcome.verdict == Verdict::kJE
               ? fmt::format("given {} on test {}, {}; it must reject what it cannot read", what,
                             test->name, outcome.message)
               : fmt::format("the checker accepts {} on test {}; make it reject that", what,
                             test->name)});
      break;
    }
  }
}

}  // namespace

void verify_checker(const Examined& examined) {
  const Problem& problem = examined.problem;
  const KindFacts kind = problem.facts();
  if (kind.checker == nullptr || kind.interactor != nullptr || !kind.needs_answers) return;
  const Jury jury(make_task(problem, examined.executor.libraries), examined.executor);
  const Points points(problem);
  const auto judge_output = [&](const Group& group, const Test& test, const Blob& output) {
    return judge_file(jury, open_test(problem, test, points.of_test(group)), output).outcome;
  };
  examined.ask_of_each_test(
      [&](const Group& group, const Test& test) {
        const Outcome outcome = judge_output(group, test, test.answer.open());
        return outcome.verdict == Verdict::kAC
                   ? ""
                   : fmt::format(
                         "the checker gives this answer {} ({}); correct the checker or the answer",
                         verdict_code(outcome.verdict), outcome.message);
      },
      &Test::answer);
  try_junk(examined, judge_output);
}

}  // namespace judge
