#pragma once

#include "author/regen_memo.h"
#include "author/setter_tools.h"
#include "base/clock.h"

namespace judge {

std::string transcript_hash(const Blob& transcript);  // whatever its encoding and line ends

// Makes inputs and answers, or takes from the existing tests what the memo says would come out the
// same. Thread-safe. Each method throws an InputError that names the program that failed.
class TestMaker {
 public:
  TestMaker(const Problem& problem, RegenMemo& memo, const Executor& executor,
            const Progress& progress);

  const SetterTools& tools() const { return tools_; }

  Blob generate(const GeneratorRule& rule, std::uint64_t seed);
  void validate(const Group& group, const std::string& origin, const Blob& input);
  std::optional<Blob> answer(const std::string& test, const Blob& input, const Blob& old_answer);

  struct Recording {
    std::optional<Blob> text;  // absent if it is too long for a sample
    bool is_repeatable = true;
  };

  // `old_hash` is that of the test's transcript, if it has one.
  Recording transcript(const std::string& test, const Blob& input, const Blob& answer,
                       const std::string& old_hash);

  // A generator that is seeded by the clock repeats itself within a second, so this waits for the
  // next.
  void require_timeless_generators();

 private:
  struct Generated {
    const GeneratorRule* rule = nullptr;
    std::uint64_t seed = 0;
    std::string hash;
    Instant time;
  };

  std::string hash_of(const Blob& content) const;
  std::optional<Blob> recall(const std::string& run);
  void require_repeatable(const Generated& first);

  const Problem& problem_;
  RegenMemo& memo_;
  SetterTools tools_;
  std::once_flag indexed_;
  std::map<std::string, Path> existing_;  // by hash
  std::mutex mutex_;
  std::map<const GeneratorRule*, Generated> near_clock_;
};

}  // namespace judge
