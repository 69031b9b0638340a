#include "course/mistakes.h"

#include <set>

#include "base/interrupt.h"
#include "hosting/judges.h"

namespace judge {
namespace {

class MistakeCounter {
 public:
  explicit MistakeCounter(const History& history) : history_(history) {}

  void add(const Submission& attempt) {
    const Judgement& judgement = attempt.judgement.value();
    found_.judgements.push_back(judgement.id);
    if (judgement.result.verdict == Verdict::kJE) return;
    ++found_.judged;
    ++found_.verdicts[judgement.result.verdict];
    found_.score_sum += judgement.result.score;
    Report report = history_.report(judgement.id);
    if (deserves_reruns(judgement)) {
      const std::optional<std::vector<Hint>> later = history_.later_hints(judgement.id);
      if (!later) found_.awaiting_hints.push_back(attempt);
      for (const Hint& hint : later.value_or(std::vector<Hint>())) report.add_hint(hint);
    }
    add_tests(attempt, report);
    add_hints(attempt, report);
  }

  Mistakes finish() && {
    for (auto& [name, test] : tests_) {
      if (test.failed > 0) found_.tests.push_back(std::move(test));
    }
    for (auto& [key, hint] : hints_) found_.hints.push_back(std::move(hint));
    std::ranges::sort(found_.tests, [](const auto& a, const auto& b) {
      return a.failed != b.failed ? a.failed > b.failed : natural_less(a.name, b.name);
    });
    std::ranges::stable_sort(found_.hints, std::greater(), &Mistakes::CommonHint::students);
    return std::move(found_);
  }

 private:
  static constexpr std::size_t kExamples = 3;

  void add_tests(const Submission& attempt, const Report& report) {
    for (const GroupResult& group : report.groups) {
      for (const TestResult& result : group.tests) {
        const Verdict verdict = result.outcome.verdict;
        if (verdict == Verdict::kSkip) continue;
        Mistakes::FailedTest& test = tests_[result.name];
        test.name = result.name;
        test.is_public = group.is_public;
        ++test.ran;
        if (verdict == Verdict::kAC) continue;
        ++test.verdicts[verdict];
        if (++test.failed <= kExamples) test.examples.push_back({attempt.team, attempt.id});
      }
    }
  }

  void add_hints(const Submission& attempt, const Report& report) {
    std::set<std::string> seen;
    for (const Hint& given : report.hints) {
      const std::string& key = given.key.empty() ? given.message : given.key;
      if (!seen.insert(key).second) continue;
      Mistakes::CommonHint& hint =
          hints_.try_emplace(key, Mistakes::CommonHint{given}).first->second;
      if (++hint.students <= kExamples)
        hint.examples.push_back({attempt.team, attempt.id, given.file, given.line});
    }
  }

  const History& history_;
  Mistakes found_;
  std::map<std::string, Mistakes::FailedTest> tests_;
  std::map<std::string, Mistakes::CommonHint> hints_;
};

}  // namespace

std::shared_ptr<const Mistakes> MistakeCounts::of(const CourseView& view, const CountedWork& work,
                                                  std::size_t problem) {
  const std::vector<Submission>& attempts = work.attempts[problem];
  std::vector<Id> judgements;
  for (const Submission& each : attempts) {
    if (each.judgement) judgements.push_back(each.judgement->id);
  }
  const auto has_hints_now = [&](const Submission& each) {
    return view.history.later_hints(each.judgement.value().id).has_value();
  };
  return kept_.get(
      work.name_of(problem),
      [&](const Mistakes& kept) {
        return kept.judgements == judgements &&
               std::ranges::none_of(kept.awaiting_hints, has_hints_now);
      },
      [&] {
        MistakeCounter counter(view.history);
        for (const Submission& each : attempts) {
          throw_if_interrupted();
          if (each.judgement) counter.add(each);
        }
        return std::move(counter).finish();
      });
}

}  // namespace judge
