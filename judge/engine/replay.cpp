#include "engine/replay.h"

#include "compare/comparer.h"
#include "engine/evaluate.h"
#include "engine/recorder.h"
#include "engine/run_verdict.h"
#include "model/transcript.h"

namespace judge {
namespace {

constexpr Recorder::Bounds kShown{.first_lines = 100, .last_lines = 100, .line_bytes = 200};

bool is_slow(const TestResult& result) {
  return result.wall_time > std::chrono::seconds(1);
}

// Time for the relay, unless the run is to reach its limit again.
RunLimits replay_limits(const SolutionRunner& solution, const TestCase& test, Verdict verdict) {
  RunLimits limits = to_run_limits(solution.limits(test));
  if (verdict == Verdict::kTLE || verdict == Verdict::kJE) return limits;
  limits.cpu_time *= 2;
  limits.wall_time *= 4;
  return limits;
}

// The interactor's words are the jury's, unless it marks them as the team's.
void keep_teams_words(Trial& trial) {
  Outcome& outcome = trial.failure.value();
  if (outcome.is_machine_fault) throw SystemError(outcome.message);
  if (outcome.verdict == Verdict::kJE) {
    trial.failure.reset();
    trial.is_input_refused = true;
  } else if (contains(std::vector{Verdict::kAC, Verdict::kPC, Verdict::kWA}, outcome.verdict)) {
    outcome = {outcome.verdict, outcome.team_message.value_or("")};
  }
}

}  // namespace

Preview replay(const SolutionRunner& solution, const TestCase& test, const TestResult& judged) {
  constexpr int kTriesIfQuick = 3;  // A program may be random.
  const Outcome& wanted = judged.outcome;
  const auto unexplained = [](auto&&...) { return std::vector<Hint>(); };
  TestCase again = test;
  again.is_experiment = wanted.verdict == Verdict::kJE;  // An interactor that hangs is cut short.
  const bool is_timed = again.is_experiment || wanted.verdict == Verdict::kTLE;
  Preview found{note_line(TranscriptNote::kOtherEnd), true};
  for (int tries = is_slow(judged) ? 1 : kTriesIfQuick; tries > 0; --tries) {
    Recorder recorder(kShown);
    const Attempt attempt =
        solution.record(again, replay_limits(solution, test, wanted.verdict), recorder);
    const TestResult result = judge_attempt(solution, test, attempt, unexplained);
    if (result.outcome.verdict == wanted.verdict) {
      found = recorder.transcript();
      if (is_timed || result.outcome.message == wanted.message) break;
      found.text.insert(0, note_line(TranscriptNote::kOtherReason));
    } else if (result.outcome.verdict == Verdict::kTLE && recorder.transcript().is_cut) {
      return {recorder.transcript().text + note_line(TranscriptNote::kStopped), true};
    }
    if (is_slow(result)) break;
  }
  return found;
}

void add_conversations(const SolutionRunner& solution, const Plan& plan, Report& report) {
  if (plan.judging->facts().interactor == nullptr) return;
  // What a public test shows must not depend on the secret ones.
  bool has_failed = false;
  bool has_failed_in_public = false;
  for (GroupResult& group : report.groups) {
    for (TestResult& result : group.tests) {
      if (!result.details || result.outcome.is_machine_fault) continue;
      const bool is_first = !(group.is_public ? has_failed_in_public : has_failed);
      has_failed = true;
      has_failed_in_public |= group.is_public;
      FailureDetails& details = *result.details;
      if (details.conversation) continue;  // from an earlier judgement
      if (is_slow(result) && !is_first) {
        details.conversation = {note_line(TranscriptNote::kNotRun), true};
        continue;
      }
      const std::size_t index =
          std::ranges::find(plan.tests, result.name, &Test::name) - plan.tests.begin();
      try {
        details.conversation = replay(
            solution, open_test(*plan.judging, *plan.tests.at(index), plan.test_points(index)),
            result);
      } catch (const SystemError&) {
        // The verdict stands, and the report shows that no conversation was kept.
      }
    }
  }
}

Trial run_joint_trial(SolutionRunner& solution, const Blob& input, double points) {
  const TestRules& rules = solution.jury().judging().rules;
  const TestCase test{rules, prepare_data(input, rules.comparison), {}, points};
  Recorder recorder(kShown);
  Attempt attempt = solution.record(test, to_run_limits(solution.limits(test)), recorder);
  Preview conversation = recorder.transcript();
  const auto is_late = [&] { return attempt.outcome && attempt.outcome->verdict == Verdict::kTLE; };
  // The recording of a long conversation may be what took the time.
  if (is_late() && conversation.is_cut) {
    attempt = solution.attempt(test);
    if (!is_late()) {
      Recorder unhurried(kShown);
      const Attempt again =
          solution.record(test, replay_limits(solution, test, Verdict::kAC), unhurried);
      const bool ends_alike =
          again.outcome.value_or(Outcome()).verdict == attempt.outcome.value_or(Outcome()).verdict;
      conversation =
          ends_alike ? unhurried.transcript() : Preview{note_line(TranscriptNote::kOtherEnd), true};
    }
  }
  // With no outcome it is for a checker to judge, which has no answer to go by.
  Trial trial{.failure = attempt.outcome,
              .cpu_time = attempt.run.cpu_time,
              .memory_bytes = attempt.run.memory_bytes,
              .errors = errors_with_cut_told(attempt.run),
              .conversation = conversation};
  if (trial.failure) keep_teams_words(trial);
  return trial;
}

}  // namespace judge
