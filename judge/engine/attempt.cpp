#include "engine/attempt.h"

#include "base/machine.h"
#include "engine/play.h"
#include "engine/recorder.h"
#include "engine/run_verdict.h"

namespace judge {
namespace {

Blob text_of(const Source& source) {
  std::string text;
  for (const auto& [name, each] : source.own_files()) text += each;
  return Blob::of(text);
}

}  // namespace

SolutionRunner::SolutionRunner(const Program& program, const Jury& jury, RunGate& gate,
                               bool runs_in_parallel)
    : program_(program),
      source_text_(jury.judging().facts().checker != nullptr && program.source
                       ? text_of(*program.source)
                       : Blob()),
      jury_(jury),
      gate_(gate),
      doubts_stopped_runs_(runs_in_parallel || gate.is_shared()) {}

LimitRates SolutionRunner::rates() const {
  const auto& all = jury_.judging().limit_rates;
  return all.contains(language().id) ? all.at(language().id) : LimitRates();
}

Limits SolutionRunner::limits(const TestCase& test) const {
  Limits limits = limits_for(test.rules.limits, language());
  limits.time = std::chrono::round<Duration>(limits.time * rates().time);
  limits.memory_bytes =
      static_cast<std::uint64_t>(static_cast<double>(limits.memory_bytes) * rates().memory);
  return limits;
}

TestCase SolutionRunner::with_source(TestCase test) const {
  test.context.source = source_text_;
  return test;
}

RunRequest SolutionRunner::request(const TestCase& test, const RunLimits& limits,
                                   const FileSet& files, const Strings& arguments) const {
  RunRequest request = program_.request(limits, test.rules.extras.arguments);
  request.command.insert(request.command.end(), arguments.begin(), arguments.end());
  if (jury_.judging().is_unbuffered) {
    const Strings& more = language().unbuffered_environment;
    request.environment.insert(request.environment.end(), more.begin(), more.end());
  }
  request.files = files;
  if (test.feedback != nullptr)
    hand_over_state(jury_.judging().facts().main_jury()->protocol, *test.feedback, request.files);
  for (const auto& [name, content] : test.rules.extras.files)
    request.files.emplace(name, content.open());
  request.files.insert(program_.data_files.begin(), program_.data_files.end());
  request.read_only_files = jury_.work_files();
  request.limits.folder_bytes += total_size(request.files) + total_size(request.read_only_files);
  return request;
}

std::optional<Outcome> SolutionRunner::failure_of(RunResult& run, const TestCase& test) const {
  const bool is_too_large_to_start = program_.static_bytes > test.rules.limits.memory_bytes &&
                                     program_.static_bytes > this_machine().total_memory_bytes;
  run.allocation_refused |= is_too_large_to_start;
  return run_failure(run, limits(test), language());
}

Attempt SolutionRunner::run_once(const Kind& kind, const TestCase& test,
                                 const RunLimits& limits) const {
  return std::visit([&](const auto& each) { return play(each, *this, test, limits); }, kind);
}

Attempt SolutionRunner::experiment(const TestCase& test, const RunLimits& limits) {
  TestCase hurried = test;
  hurried.is_experiment = true;
  const auto pass = gate_.together();
  return run_once(jury_.judging().kind, hurried, limits);
}

Attempt SolutionRunner::record(const TestCase& test, RunLimits limits, Recorder& recorder) const {
  SolutionRunner recorded(program_, jury_, gate_, false);
  recorded.recorder_ = &recorder;
  limits.wall_time += recorder.delay();
  const auto pass = gate_.together();
  return recorded.run_once(jury_.judging().kind, test, limits);
}

// Programs that share a core's cache or its twin thread use more CPU time than they would alone.
bool SolutionRunner::deserves_second_try(const Attempt& attempt) const {
  if (!attempt.outcome || attempt.outcome->verdict != Verdict::kTLE) return false;
  return attempt.run.stop == Stop::kNone ||
         (attempt.run.stop == Stop::kCpuTime && doubts_stopped_runs_);
}

Attempt SolutionRunner::attempt(const Kind& kind, const TestCase& test) {
  const RunLimits usual = to_run_limits(limits(test));
  Attempt first;
  {
    const auto pass = gate_.together();
    first = run_once(kind, test, usual);
  }
  // When a service or the machine stops, SIGTERM may reach the program before the judge.
  if (first.run.was_killed() || first.run.signal == SIGTERM) {
    const auto pass = gate_.alone();
    return run_once(kind, test, usual);
  }
  if (!deserves_second_try(first)) return first;
  const auto pass = gate_.alone();
  if (!deserves_second_try(first)) return first;  // another test has settled it meanwhile
  Attempt second = run_once(kind, test, usual);
  // It is slow even alone, so an endless loop does not cost double on every test.
  if (second.run.stop == Stop::kCpuTime) doubts_stopped_runs_ = false;
  return second.run.cpu_time <= first.run.cpu_time ? second : first;
}

}  // namespace judge
