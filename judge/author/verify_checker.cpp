#include <fmt/format.h>

#include "author/verify_steps.h"
#include "compare/comparer.h"
#include "engine/evaluate.h"
#include "model/scoring.h"

namespace judge {
namespace {

constexpr std::size_t kTestsGivenJunk = 10;

void try_junk(const Examined& examined, const Evaluator& evaluator) {
  const Problem& problem = examined.problem;
  for (const auto& [what, output] :
       {std::pair("an empty output", ""), {"junk", "@junk@ -x-\n\x01 ?\n"}}) {
    std::size_t tried = 0;
    for (const auto& [group, test] : examined.tests()) {
      const bool may_be_empty = !compare_output({}, Blob::open(test->answer), {});
      if (may_be_empty && *output == '\0') continue;
      if (++tried > kTestsGivenJunk) break;
      const Outcome outcome =
          evaluator.judge_file(Blob::of(output), *test, test_points(problem, *group)).outcome;
      if (outcome.verdict == Verdict::kWA) continue;
      examined.found.error(
          {problem.checker->source, 0,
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
  // In other formats an answer file need not be a possible output.
  if (!problem.checker || problem.interactor || !problem.customs.is_kept_here) return;
  const Jury jury = build_jury(problem, examined.workshop);
  const Evaluator evaluator(problem, jury, examined.workshop.runner);
  examined.ask_of_each_test(
      [&](const Group& group, const Test& test) {
        const Outcome outcome =
            evaluator.judge_file(Blob::open(test.answer), test, test_points(problem, group))
                .outcome;
        return outcome.verdict == Verdict::kAC
                   ? ""
                   : fmt::format(
                         "the checker gives this answer {} ({}); correct the checker or the answer",
                         verdict_code(outcome.verdict), outcome.message);
      },
      &Test::answer);
  try_junk(examined, evaluator);
}

}  // namespace judge
