#include "model/disclosure.h"

namespace judge {
namespace {

// Not the interactor's own input or output, nor standard error, as on any test with secret data.
std::optional<FailureDetails> only_conversation(const std::optional<FailureDetails>& details) {
  if (!details || !details->conversation || !details->is_conversation_open) return std::nullopt;
  return FailureDetails{.basis = details->basis,
                        .test_digest = details->test_digest,
                        .conversation = details->conversation,
                        .is_conversation_open = true,
                        .has_only_conversation = true};
}

void disclose_tests(GroupResult& group, const Disclosure& allowed) {
  if (!group.is_public && !allowed.secret_verdicts) group.tests.clear();
  for (TestResult& test : group.tests) {
    const Verdict verdict = test.outcome.verdict;
    test.nearness.reset();
    if (!allowed.jury_messages)
      test.outcome.message = test.outcome.team_message.value_or(test.outcome.message);
    if (test.has_secret_data && !allowed.secret_data) {
      // A comparer or a checker may quote the answer, and a crash the input.
      if (verdict == Verdict::kWA || verdict == Verdict::kPC || verdict == Verdict::kRE)
        test.outcome.message = test.outcome.team_message.value_or("");
      test.details = only_conversation(test.details);
      test.hints.clear();
    }
    if ((group.is_public || allowed.secret_data) && (verdict != Verdict::kJE || allowed.faults))
      continue;
    if (verdict != Verdict::kSkip) test.outcome.message.clear();
    test.outcome.team_message.reset();
    test.outcome.beats_answer = false;
    test.details.reset();
    test.hints.clear();
  }
}

// A hint from a secret test may quote it. One from the source tells that some test failed.
Hint disclosed_hint(const Hint& hint, const Report& report, const Disclosure& allowed) {
  if (hint.test.empty()) return allowed.verdict ? hint : Hint();
  if (report.is_public(hint.test)) return hint;
  if (!allowed.secret_hints) return {};
  Hint shown = allowed.secret_data ? hint : discreet_hint(hint);
  if (!allowed.secret_verdicts) shown.test.clear();
  return shown;
}

}  // namespace

Report disclose(Report report, const Disclosure& allowed) {
  for (Hint& hint : report.hints) hint = disclosed_hint(hint, report, allowed);
  std::erase_if(report.hints, [](const Hint& hint) { return hint.message.empty(); });
  for (GroupResult& group : report.groups) {
    disclose_tests(group, allowed);
    if (allowed.verdict && allowed.scores) continue;
    group.verdict = Verdict::kSkip;
    group.score = report.score = 0;
  }
  if (!allowed.verdict) report.verdict = Verdict::kSkip;
  if (!allowed.verdict || !allowed.scores) report.grader_verdict.reset();
  if (!allowed.faults || !allowed.secret_data) report.fault.clear();
  return report;
}

}  // namespace judge
