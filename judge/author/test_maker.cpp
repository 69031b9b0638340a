#include "author/test_maker.h"

#include <fmt/format.h>

#include <thread>

#include "base/encoding.h"
#include "base/hash.h"
#include "compare/comparer.h"
#include "model/transcript.h"
#include "toolchain/tokens.h"

namespace judge {
namespace {

constexpr const char* kNoFile = "-";

std::set<Path> generators_of(const Problem& problem) {
  std::set<Path> generators;
  for (const Group* group : problem.all_groups()) {
    for (const GeneratorRule& rule : group->generate) generators.insert(rule.generator);
  }
  return generators;
}

bool may_read_clock(const Source& source) {
  const Strings words = {"time",       "chrono",    "gettimeofday",
                         "datetime",   "Date",      "currentTimeMillis",
                         "SystemTime", "randomize", "Randomize"};
  for (const auto& [name, text] : source.files) {
    if (name.ends_with("testlib.h")) continue;
    for (const Token& token : source_tokens(text, *source.language)) {
      if (contains(words, token.text)) return true;
    }
  }
  return false;
}

}  // namespace

std::string transcript_hash(const Blob& transcript) {
  return Hasher().add(clean_data(transcript)).hex();
}

TestMaker::TestMaker(const Problem& problem, RegenMemo& memo, const Executor& executor,
                     const Progress& progress)
    : problem_(problem), memo_(memo), tools_(problem, generators_of(problem), executor, progress) {}

std::string TestMaker::hash_of(const Blob& content) const {
  return Hasher().add(prepare_data(content, problem_.rules.comparison)).hex();
}

std::optional<Blob> TestMaker::recall(const std::string& run) {
  const std::optional<std::string> hash = memo_.recall(run);
  if (!hash) return std::nullopt;
  std::call_once(indexed_, [&] {
    for (const Group* group : problem_.all_groups()) {
      for (const Test& test : group->tests) {
        for (const Path& file : {test.input.path(), test.answer.path()}) {
          if (!file.empty()) existing_[hash_of(Blob::open(file))] = file;
        }
      }
    }
  });
  if (!existing_.contains(*hash)) return std::nullopt;
  memo_.note(run, *hash);
  return prepare_data(Blob::open(existing_.at(*hash)), problem_.rules.comparison);
}

void TestMaker::require_repeatable(const Generated& first) {
  if (hash_of(tools_.generate(*first.rule, first.seed)) == first.hash) return;
  throw InputError(
      first.rule->generator,
      fmt::format(
          "the generator is not deterministic: two runs with the arguments '{}' gave different "
          "inputs; seed its random numbers from an argument \"{{seed}}\", and not from the clock",
          join(generator_arguments(*first.rule, first.seed), " ")));
}

Blob TestMaker::generate(const GeneratorRule& rule, std::uint64_t seed) {
  Hasher hasher;
  hasher.add("input")
      .add(tools_.generator(rule).identity)
      .add(std::to_string(static_cast<int>(problem_.rules.comparison.mode)));
  for (const std::string& argument : generator_arguments(rule, seed)) hasher.add(argument);
  const std::string run = hasher.hex();
  if (std::optional<Blob> known = recall(run)) return *known;

  Blob input = tools_.generate(rule, seed);
  const Generated made{&rule, seed, hash_of(input), now()};
  require_repeatable(made);
  memo_.note(run, made.hash);
  const std::lock_guard lock(mutex_);
  near_clock_.emplace(&rule, made);
  return input;
}

void TestMaker::require_timeless_generators() {
  for (const auto& [rule, made] : near_clock_) {
    if (!may_read_clock(*tools_.generator(*rule).source)) continue;
    constexpr Span kCoarseClockLag(50);
    std::this_thread::sleep_until(std::chrono::ceil<std::chrono::seconds>(made.time + Span(1)) +
                                  kCoarseClockLag);
    require_repeatable(made);
  }
}

void TestMaker::validate(const Group& group, const std::string& origin, const Blob& input) {
  if (!tools_.validator().exists())
    return tools_.validate({}, origin, input);  // a function's types
  for (const Group* each : validating_groups(problem_, group)) {
    const std::string run = Hasher()
                                .add("legal")
                                .add(tools_.validator().identity())
                                .add(join(each->validator_args, "\n"))
                                .add(input)
                                .hex();
    if (!memo_.recall(run))
      tools_.validate(each->validator_args, origin + as_included_in(*each, group), input);
    memo_.note(run, kNoFile);
  }
}

std::optional<Blob> TestMaker::answer(const std::string& test, const Blob& input,
                                      const Blob& old_answer) {
  const std::string run = Hasher()
                              .add("answer")
                              .add(tools_.answers_identity())
                              .add(std::to_string(static_cast<int>(problem_.rules.comparison.mode)))
                              .add(input)
                              .add(old_answer)
                              .hex();
  if (std::optional<Blob> known = recall(run)) return known;
  std::optional<Blob> answer = memo_.recall(run) == kNoFile
                                   ? std::nullopt
                                   : tools_.answer("test " + test, input, old_answer);
  memo_.note(run, answer ? hash_of(*answer) : kNoFile);
  return answer;
}

TestMaker::Recording TestMaker::transcript(const std::string& test, const Blob& input,
                                           const Blob& answer, const std::string& old_hash) {
  const std::string run =
      Hasher().add("transcript").add(tools_.answers_identity()).add(input).add(answer).hex();
  if (memo_.recall(run) == old_hash) {
    memo_.note(run, old_hash);
    return {Blob::open(problem_.test_folder / (test + kTranscriptExtension))};
  }
  const auto record = [&] { return tools_.transcript("test " + test, input, answer); };
  const std::optional<std::string> text = record();
  if (!text) return {};
  const Blob made = Blob::of(*text);
  const bool is_repeatable = transcript_hash(made) == old_hash || record() == text;
  if (is_repeatable) memo_.note(run, transcript_hash(made));
  return {made, is_repeatable};
}

}  // namespace judge
