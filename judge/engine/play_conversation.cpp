#include <fmt/format.h>

#include "compare/comparer.h"
#include "engine/play.h"
#include "engine/recorder.h"
#include "engine/run_verdict.h"
#include "sandbox/endings.h"

namespace judge {
namespace {

struct Talk {
  Attempt attempt;
  RunResult interactor;
};

// The first of the copies to fail speaks for all.
Attempt as_one_run(std::vector<RunResult>& copies, const SolutionRunner& solution,
                   const TestCase& test) {
  const auto speaker = std::ranges::min_element(copies, {}, [&](RunResult& run) {
    const auto time = run.ended_at.time_since_epoch();
    return solution.failure_of(run, test) ? std::pair(0, time) : std::pair(1, -time);
  });
  Attempt attempt{*speaker, test.input};
  attempt.outcome = solution.failure_of(attempt.run, test);
  if (copies.size() == 1) return attempt;

  const bool shares_time =
      std::get<kinds::Communication>(solution.jury().judging().kind).shares_time;
  attempt.run.cpu_time = {};
  for (const RunResult& run : copies) {
    attempt.run.cpu_time = shares_time ? attempt.run.cpu_time + run.cpu_time
                                       : std::max(attempt.run.cpu_time, run.cpu_time);
    attempt.run.memory_bytes = std::max(attempt.run.memory_bytes, run.memory_bytes);
  }
  if (!attempt.outcome) {
    attempt.outcome = solution.failure_of(attempt.run, test);
    if (attempt.outcome) attempt.outcome->message.insert(0, "the copies together ");
  } else if (speaker->stop == Stop::kWallTime) {
    // The one that was stopped first may only have been waiting for its turn.
    attempt.outcome->message =
        fmt::format("a copy was idle, not slow: still sleeping or waiting after {}",
                    format_duration(wall_limit(solution.limits(test).time) * std::ssize(copies)));
  } else {
    attempt.outcome->message += fmt::format(" (copy {})", speaker - copies.begin());
  }
  return attempt;
}

Talk talk_to(const JuryTool& tool, const char* role, RunRequest request, Wiring wiring,
             const std::vector<RunRequest>& copies, const SolutionRunner& solution,
             const TestCase& test) {
  const Jury& jury = solution.jury();
  jury.equip(tool, request, test);
  if (test.is_experiment)
    request.limits.wall_time = std::min(request.limits.wall_time, copies.front().limits.wall_time);
  if (Recorder* recorder = solution.recorder())
    request.listener = recorder->begin_pass(copies.size());
  Conversation talk = jury.runner().converse(copies, request, wiring, [&](const RunResult& run) {
    return !is_rejection(read_reply(tool, role, run, test.points).verdict);
  });
  Attempt attempt = as_one_run(talk.programs, solution, test);
  attempt.outcome =
      decide_interaction(attempt.outcome, jury.read(tool, role, talk.interactor, test),
                         talk.interactor_ended_before(attempt.run));
  if (talk.interactor_kept_answering && attempt.outcome->verdict == Verdict::kJE) {
    attempt.outcome = {
        Verdict::kTLE,
        fmt::format("it was still sending queries when the {} ran out of time", role)};
    attempt.run.stop = Stop::kCancelled;  // Its own time is not in doubt, so it is not tried again.
  }
  return {std::move(attempt), std::move(talk.interactor)};
}

}  // namespace

Attempt play(const kinds::Interactive& kind, const SolutionRunner& solution, const TestCase& test,
             const RunLimits& limits) {
  const JuryTool interactor = solution.jury().tool(kind.interactor, test.rules);
  const RunRequest request =
      interactor_request(interactor, test.input, prepare_data(test.answer, test.rules.comparison),
                         solution.limits(test));
  Talk talk = talk_to(interactor, "interactor", request, Wiring::kStreams,
                      {solution.request(test, limits)}, solution, test);
  talk.attempt.output = interactor_output(talk.interactor);
  if (kind.checker && talk.attempt.outcome.value().verdict == Verdict::kAC)
    talk.attempt.outcome.reset();
  return std::move(talk.attempt);
}

Attempt play(const kinds::Communication& kind, const SolutionRunner& solution, const TestCase& test,
             const RunLimits& limits) {
  std::vector<RunRequest> copies;
  for (int i = 0; i < kind.processes; ++i) {
    Strings arguments;
    if (kind.uses_fifos) arguments = {program_channel().to_program, program_channel().from_program};
    if (kind.manager.swaps_pipes) std::ranges::reverse(arguments);
    if (kind.processes > 1 || kind.numbers_lone_copy) arguments.push_back(std::to_string(i));
    copies.push_back(solution.request(test, limits, {}, arguments));
  }
  const JuryTool manager = solution.jury().tool(kind.manager, test.rules);
  Talk talk =
      talk_to(manager, "manager",
              manager_request(manager, test.input, kind.processes, solution.limits(test)),
              kind.uses_fifos ? Wiring::kAllPaths : Wiring::kManagerPaths, copies, solution, test);
  if (kind.checker && talk.attempt.outcome.value().verdict == Verdict::kAC) {
    talk.attempt.output = talk.interactor.output;
    talk.attempt.outcome.reset();
  }
  return std::move(talk.attempt);
}

}  // namespace judge
