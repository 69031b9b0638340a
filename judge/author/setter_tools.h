#pragma once

#include "engine/attempt.h"
#include "engine/progress.h"

namespace judge {

Strings generator_arguments(const GeneratorRule& rule, std::uint64_t seed);

// A problem's generators, validator and reference, compiled and ready. Thread-safe. Each method
// throws an InputError that names the program that failed.
class SetterTools {
 public:
  SetterTools(const Problem& problem, Workshop& workshop, const Progress& progress);

  Blob generate(const GeneratorRule& rule, std::uint64_t seed);
  void validate(const Group& group, const std::string& origin, const Blob& input);

  // Nothing for an interactive problem whose answers are not the reference's to write.
  std::optional<Blob> answer(const std::string& test, const Blob& input, const Blob& old_answer);

 private:
  const Problem& problem_;
  Runner& runner_;
  std::map<Path, Program> tools_;
  Jury jury_;
  Program reference_;
  std::optional<SolutionRunner> solution_;
};

}  // namespace judge
