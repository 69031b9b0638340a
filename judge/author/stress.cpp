#include "author/stress.h"

#include <fmt/format.h>

#include <mutex>

#include "author/deadline.h"
#include "author/setter_tools.h"
#include "author/shrink.h"
#include "base/limits.h"
#include "base/parallel.h"
#include "compare/comparer.h"
#include "diagnosis/hints.h"
#include "engine/evaluate.h"
#include "engine/replay.h"

namespace judge {
namespace {

using StressClock = DeadlineRunner::Clock;

// The digits that end an argument such as "100" or "--n=100".
std::optional<std::size_t> number_in_argument(const std::string& argument) {
  constexpr std::size_t kMostDigits = 18;
  const std::size_t start = argument.find_last_not_of("0123456789") + 1;
  const bool is_number = start < argument.size() && argument.size() - start <= kMostDigits &&
                         (start == 0 || argument[start - 1] == '=');
  return is_number ? std::optional(start) : std::nullopt;
}

class Stress {
 public:
  Stress(const Problem& problem, const StressOptions& options, const Executor& executor,
         const Progress& progress)
      : problem_(problem),
        options_(options),
        progress_(progress),
        runner_(executor.runner),
        executor_{runner_,
                  executor.compiler,
                  executor.gate,
                  executor.libraries,
                  executor.sandbox_name,
                  executor.jobs},
        tools_(problem, {options.rule.generator}, executor_, progress) {}

  StressOutcome run(const Source& source) {
    progress_(Compiling{source.origin});
    const Build build = executor_.compiler.build(source, Role::kSubmission);
    outcome_ = {.compile = {build.program.has_value(), build.cached, build.log},
                .first_seed = options_.first_seed};
    if (!build.program) return outcome_;
    // A run that is stopped for time is not tried again alone, which could use up all that is left.
    solution_.emplace(*build.program, tools_.jury(), executor_.gate, false);
    const StressClock::time_point began = StressClock::now();
    runner_.stop_at(deadline_ = began + options_.time);
    search();
    outcome_.search_time = std::chrono::round<Duration>(StressClock::now() - began);
    if (outcome_.smallest) {
      options_.save(outcome_);
      shrink();
      add_conversation(*outcome_.smallest);
    } else if (outcome_.runs == 0) {
      throw InputError(fmt::format(
          "not one round was done in {}, as {} was still running; give more time with --for",
          format_duration(options_.time), first_stage_.load()));
    }
    return outcome_;
  }

 private:
  // Where every answer is only the best known, the reference's may be beaten.
  TestCase test_of(const Blob& input, const std::optional<Blob>& answer) const {
    return {.rules = problem_.rules,
            .input = input,
            .answer = answer.value_or(Blob()),
            .keeps_answer = problem_.kept_answers == Strings{"*"}};
  }

  void add_conversation(Counterexample& found) {
    if (problem_.facts().interactor == nullptr || !found.result.details) return;
    runner_.stop_at(DeadlineRunner::Clock::time_point::max());
    found.result.details->conversation =
        replay(*solution_, test_of(found.input, found.answer), found.result);
  }

  std::string origin_of(std::uint64_t seed) const {
    return fmt::format("the input from {} {}", options_.rule.generator.filename().string(),
                       join(generator_arguments(options_.rule, seed), " "));
  }

  Blob generate(const GeneratorRule& rule, std::uint64_t seed) {
    return prepare_data(tools_.generate(rule, seed), problem_.rules.comparison);
  }

  // Nothing if the submission is right. A failure of the reference or the checker is thrown.
  std::optional<Counterexample> contest(const Blob& input, const std::string& origin,
                                        bool must_be_clear) {
    const std::optional<Blob> answer = tools_.answer(origin, input, {});
    first_stage_ = "the submission";
    const TestCase test = test_of(input, answer);
    const Attempt attempt = solution_->attempt(test);
    const TestResult result = judge_attempt(*solution_, test, attempt, run_hints);
    const Verdict verdict = result.outcome.verdict;
    // An input that is only just too slow would not fail again on another machine.
    if (verdict == Verdict::kAC ||
        (must_be_clear && verdict == Verdict::kTLE && attempt.run.stop == Stop::kNone))
      return std::nullopt;
    if (verdict == Verdict::kJE)
      throw SystemError(fmt::format("on {}, {}", origin, result.outcome.message));
    FailureDetails unused;
    const Outcome own = answer && problem_.facts().checker != nullptr
                            ? tools_.jury().judge_output(test, *answer, unused)
                            : Outcome{Verdict::kAC};
    if (own.verdict != Verdict::kAC) {
      throw InputError(
          problem_.reference,
          fmt::format("the checker gives the reference {} on {} ({}); correct one of them",
                      verdict_code(own.verdict), origin, own.message));
    }
    return Counterexample{input, answer, result};
  }

  // Validating every input would cost a third of the speed. One that fails is always validated.
  std::optional<Counterexample> play_round(std::uint64_t seed) {
    constexpr std::uint64_t kValidated = 32;
    const std::uint64_t round = seed - options_.first_seed;
    const Blob input = generate(options_.rule, seed);
    const std::string origin = origin_of(seed);
    const auto validate = [&] {
      const std::string objection = tools_.validator().objection(options_.validator_args, input);
      if (objection.empty()) return;
      throw InputError(options_.rule.generator,
                       fmt::format("given the arguments '{}', the generator is at fault: {}",
                                   join(generator_arguments(options_.rule, seed), " "), objection));
    };
    if (round < kValidated || round % kValidated == 0) validate();
    first_stage_ = "the reference";
    std::optional<Counterexample> found;
    try {
      found = contest(input, origin, false);
    } catch (const std::runtime_error&) {
      validate();
      throw;
    }
    if (found) validate();
    return found;
  }

  // Of the failures that come together, the lowest seed's counts, so that a run can be repeated.
  void search() {
    std::atomic<std::uint64_t> next = 0;
    std::atomic<std::uint64_t> end =
        mentions(join(options_.rule.args, " "), "{seed}") ? UINT64_MAX : 1;
    std::exception_ptr fault;
    std::mutex mutex;
    const auto settle = [&](std::uint64_t round, std::optional<Counterexample> found,
                            const std::exception_ptr& error) {
      const std::lock_guard lock(mutex);
      if (round >= end) return;
      if (found || error) {
        end = round;
        fault = error;
        outcome_.smallest = std::move(found);
        outcome_.seed = options_.first_seed + round;
      }
      if (++outcome_.runs % 64 == 1)
        progress_(Working{fmt::format("Searching: {} so far", counted(outcome_.runs, "round"))});
    };
    parallel_for(executor_.jobs, executor_.jobs, [&](std::size_t /*worker*/) {
      for (std::uint64_t round = next++; round < end; round = next++) {
        try {
          settle(round, play_round(options_.first_seed + round), nullptr);
        } catch (const OutOfTime&) {
          return;
        } catch (const std::runtime_error&) {
          settle(round, std::nullopt, std::current_exception());
        }
      }
    });
    if (fault) std::rethrow_exception(fault);
    if (!outcome_.smallest) return;
    outcome_.runs = end + 1;
    outcome_.first_bytes = outcome_.smallest->input.size();
  }

  // A crash is the same if it ends in the same way, whatever values its message has.
  static std::string kind_of(const Outcome& outcome) {
    const std::string& message = outcome.message;
    const std::size_t start = message.starts_with("pass ") ? message.find(':') + 1 : 0;
    return std::string(verdict_code(outcome.verdict)) +
           (outcome.verdict == Verdict::kRE ? message.substr(0, message.find(':', start)) : "");
  }

  bool adopt(const Blob& input) try {
    if (!tools_.validator().objection(options_.validator_args, input).empty()) return false;
    std::optional<Counterexample> found = contest(input, "a smaller input", true);
    if (!found || kind_of(found->result.outcome) != kind_of(outcome_.smallest->result.outcome))
      return false;
    outcome_.smallest = std::move(found);
    options_.save(outcome_);
    progress_(Working{fmt::format("Shrinking: {} now", format_size(input.size()))});
    return true;
  } catch (const InputError& error) {
    if (outcome_.warnings.empty()) outcome_.warnings = error.diagnostics();
    return false;
  }

  // Tries the seeds from the failing one on, but for no more than a quarter of the time that is
  // left.
  bool try_seeds(const GeneratorRule& rule, std::uint64_t count) {
    const StressClock::time_point until = StressClock::now() + (deadline_ - StressClock::now()) / 4;
    for (std::uint64_t i = 0; i < count && StressClock::now() < until; ++i) {
      Blob input;
      try {
        input = generate(rule, outcome_.seed + i);
      } catch (const InputError&) {
        return false;  // It does not take such arguments.
      }
      if (input.size() < outcome_.smallest->input.size() && adopt(input)) return true;
    }
    return false;
  }

  void shrink_arguments() {
    constexpr std::uint64_t kSeedsForEach = 30;
    constexpr std::uint64_t kMoreSeeds = 200;
    GeneratorRule rule = options_.rule;
    for (std::string& argument : rule.args) {
      const std::optional<std::size_t> start = number_in_argument(argument);
      if (!start) continue;
      const std::string prefix = argument.substr(0, *start);
      std::uint64_t works = std::stoull(argument.substr(*start));
      // Up from the bottom, since small inputs are quick, and then by halves.
      for (std::uint64_t too_low = 0; too_low + 1 < works && (works - too_low) * 8 > works;) {
        const std::uint64_t tried =
            std::min(std::max<std::uint64_t>(1, 3 * too_low), (too_low + works) / 2);
        argument = prefix + std::to_string(tried);
        (try_seeds(rule, kSeedsForEach) ? works : too_low) = tried;
      }
      argument = prefix + std::to_string(works);
    }
    // A generator may also draw the size itself.
    for (int rounds = 0; rounds < 8 && try_seeds(rule, kMoreSeeds);) ++rounds;
  }

  void shrink() try {
    progress_(Working{"Shrinking"});
    shrink_arguments();
    const Blob input = outcome_.smallest->input;
    if (!tools_.validator().exists()) {
      outcome_.warnings.push_back({"", 0,
                                   "with no validator to keep an input legal, only the generator's "
                                   "arguments were made smaller"});
    } else if (input.size() <= limits::kShrunkBytes) {
      shrink_input(input.text(),
                   [&](const std::string& smaller) { return adopt(Blob::of(smaller)); });
    }
  } catch (const OutOfTime&) {
    outcome_.ran_out_of_time = true;
  }

  const Problem& problem_;
  const StressOptions& options_;
  const Progress& progress_;
  DeadlineRunner runner_;
  Executor executor_;
  SetterTools tools_;
  std::optional<SolutionRunner> solution_;
  StressClock::time_point deadline_;
  std::atomic<const char*> first_stage_ = "the generator";  // how far any round has come
  StressOutcome outcome_;
};

}  // namespace

GeneratorRule stress_rule(const Problem& problem) {
  if (problem.stress) return *problem.stress;
  for (const Group* group : problem.all_groups()) {
    for (const GeneratorRule& rule : group->generate) {
      if (mentions(join(rule.args, " "), "{seed}")) return rule;
    }
  }
  throw InputError(
      problem.folder,
      R"(there is no generator of random inputs; name one with --generator, or in spec.yaml with 'stress: {generator: generate.cpp, args: [--seed, "{seed}"]}')");
}

StressOutcome stress_test(const Problem& problem, const Source& source,
                          const StressOptions& options, const Executor& executor,
                          const Progress& progress) {
  if (problem.rules.comparison.mode == CompareMode::kPattern) {
    throw InputError(problem.spec,
                     "stress cannot use 'compare: pattern', as a random input has no pattern; use "
                     "'compare: numbers' or a checker");
  }
  return Stress(problem, options, executor, progress).run(source);
}

}  // namespace judge
