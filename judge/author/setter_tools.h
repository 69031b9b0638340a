#pragma once

#include <set>

#include "author/validator.h"
#include "engine/attempt.h"
#include "model/progress.h"

namespace judge {

Strings generator_arguments(const GeneratorRule& rule, std::uint64_t seed);

// A problem's generators, validator and reference, compiled and ready. Thread-safe. Each method
// throws an InputError that names the program that failed.
class SetterTools {
 public:
  SetterTools(const Problem& problem, const std::set<Path>& generators, const Executor& executor,
              const Progress& progress);

  Blob generate(const GeneratorRule& rule, std::uint64_t seed);
  void validate(const Strings& arguments, const std::string& origin, const Blob& input) const;

  // Nothing for a kind of problem whose answers are not the reference's to write. `what` is
  // like "test easy/03".
  std::optional<Blob> answer(const std::string& what, const Blob& input, const Blob& old_answer);

  // The reference's conversation with the interactor. Nothing if it is too long for a sample.
  std::optional<std::string> transcript(const std::string& what, const Blob& input,
                                        const Blob& answer) const;

  const Program& generator(const GeneratorRule& rule) const {
    return generators_.at(rule.generator);
  }
  const Validator& validator() const { return *validator_; }
  const Task& task() const { return task_; }
  const Jury& jury() const { return *jury_; }
  std::string answers_identity()
      const;  // changes with anything but the input that an answer depends on

 private:
  const Problem& problem_;
  Task task_;
  std::string running_key_;
  Runner& runner_;
  std::map<Path, Program> generators_;
  std::optional<Validator> validator_;
  std::optional<Jury> jury_;
  Program reference_;
  std::optional<SolutionRunner> solution_;
};

}  // namespace judge
